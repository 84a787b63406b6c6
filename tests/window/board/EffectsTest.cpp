#include "game/core/Catalog.h"
#include "support/Suite.h"
#include "window/board/BoardRenderer.h"
#include "window/board/Looking.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

Lock clearOf(int rows, int lowest)
{
    return {.piece = {PieceType::I, 1, {7, lowest}},
            .dropRows = 6,
            .fullRows = ((1ULL << rows) - 1) << lowest,
            .clear = {.rows = rows}};
}

/// Returns all the effects that can come at one moment.
std::vector<Effect> rewardsFor(const Lock& lock)
{
    std::vector<Effect> effects = Effect::of(modernRules(), lock);
    effects.insert(effects.end(),
                   {Effect::points(lock, "+12,800"),
                    {.kind = Effect::Kind::Callout, .words = {"Perfect Clear", "Quad", "Back-to-back", "3 in a row"}},
                    Effect::level("Level 12"),
                    Effect::medal(Medal::Gold, "Gold medal"),
                    Effect::record("NEW BEST")});
    return effects;
}

/// Paints a field on an image, repainting in parts as a widget would, while the test controls the time.
struct Film {
    Scene scene = Scene::of(modernRules(), {});
    BoardRenderer renderer;
    EffectList effects;
    QImage image{420, 300, QImage::Format_RGB32};

    explicit Film(const Theme& theme = Theme::dark())
    {
        renderer.setTheme(theme);
        renderer.setGeometry(image.size(), 1, scene.shape);
        patch(image.rect());
    }

    [[nodiscard]] const BoardLayout& layout() const { return renderer.layout(); }
    void add(const Effect& effect) { patch(effects.add(effect, layout())); }
    void advanceTo(Millis time) { patch(effects.advanceTo(time, layout())); }

    void patch(const QRegion& dirty)
    {
        QPainter painter(&image);
        painter.setClipRegion(dirty);
        painter.fillRect(image.rect(), renderer.theme().window);
        renderer.paint(painter, scene, dirty);
        renderer.paintEffects(painter, scene, effects, dirty);
    }
};

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void eachShowsWithinItsBoundsAndLeavesNoTrail()
    {
        std::vector<Effect> all = rewardsFor(clearOf(4, 0));
        all.push_back({.kind = Effect::Kind::Sparkle});
        all.push_back(Effect::verdict("WELL DONE"));
        for (const Theme& theme : {Theme::dark(), Theme::handheld()}) {
            Film film(theme);
            const QImage bare = film.image;
            for (const Effect& effect : all) {
                film.add(effect);
                film.advanceTo(film.effects.now() + 80ms);
                film.patch(film.image.rect());
                const QRect shown = boundsOfDifference(bare, film.image);
                QCOMPARE(shown.isEmpty(), theme.isLcd() && effect.kind == Effect::Kind::Drop);
                QVERIFY(shown.isEmpty() || effect.bounds(film.layout()).contains(shown));
                film.advanceTo(film.effects.now() + 3s);
                QVERIFY(film.effects.all().empty());
                QCOMPARE(film.image, bare);
            }
        }
    }

    void everyPatchedFrameEqualsAWholeOne()
    {
        for (const Theme& theme : {Theme::dark(), Theme::handheld()}) {
            Film film(theme);
            for (const Effect& effect : rewardsFor(clearOf(2, 12)))
                film.add(effect);
            while (!film.effects.all().empty()) {
                const QImage patched = film.image;
                film.patch(film.image.rect());
                QCOMPARE(boundsOfDifference(patched, film.image), QRect());
                film.advanceTo(film.effects.now() + 130ms);
            }
        }
    }

    void wordsThatComeTogetherNeverCollide()
    {
        const BoardLayout layout = Film().layout();
        for (int lowest = 0; lowest <= 18; ++lowest) {
            EffectList effects;
            for (const Effect& effect : rewardsFor(clearOf(4, lowest)))
                effects.add(effect, layout);
            QRegion taken;
            for (const Effect& effect : effects.all()) {
                if (effect.words.isEmpty())
                    continue;
                QVERIFY(!taken.intersects(effect.bounds(layout)));
                taken += effect.bounds(layout);
            }
        }
    }

    void noAnnouncementHidesARowOrAPieceToCome()
    {
        for (const QSize size : {QSize(320, 320), QSize(640, 376), QSize(920, 650), QSize(1920, 1080)}) {
            for (const GameInfo& info : allGames()) {
                Scene::Shape shape = Scene::of(*info.rules, {}).shape;
                shape.compact = shape.hasMeter = info.hasTwoSeats();
                const BoardLayout layout = BoardLayout::of(size, shape);
                for (const Effect& effect : rewardsFor(clearOf(4, 0))) {
                    if (!effect.isAnnouncement())
                        continue;
                    const QRect bounds = effect.bounds(layout);
                    QVERIFY(QRect({}, size).contains(bounds) && bounds.height() >= layout.cell);
                    for (const QRect& part : {layout.frame, layout.hold, layout.next})
                        QVERIFY(!bounds.intersects(part));
                }
            }
        }
    }

    void aCaptionAndTheCountdownMakeWayForTheStack()
    {
        for (int height = 0; height <= 20; ++height) {
            Film film;
            const auto change = [&film](const std::function<void(Scene&)>& edit) {
                const Scene before = film.scene;
                edit(film.scene);
                film.patch(film.renderer.difference(before, film.scene));
            };
            const auto pile = [height](Scene& scene) {
                for (int y = 0; y < height; ++y)
                    scene.tiles[y].fill({Cell::T});
            };
            change(pile);
            const QImage silent = film.image;
            change([](Scene& scene) {
                scene.tiles = {};
                scene.caption = "Hold first";
                scene.banner = "3";
            });
            change(pile);
            QVERIFY(film.image != silent);
            const QRect stack = film.layout().field.adjusted(0, (Scene::usualRows - height) * film.layout().cell, 0, 0);
            QVERIFY(height == 0 || film.image.copy(stack) == silent.copy(stack));
            change([](Scene& scene) { scene.caption = scene.banner = {}; });
            QCOMPARE(film.image, silent);
        }
    }

    void noneHidesTheFallingPiece()
    {
        Film film;
        for (int y = 0; y < Scene::usualRows; ++y)
            film.scene.put({4, y}, {Cell::T, Tile::Look::Falling});
        film.patch(film.image.rect());
        const QRect column = film.layout().cellRect({4, 0}) | film.layout().cellRect({4, Scene::usualRows - 1});
        const QImage piece = film.image.copy(column);
        for (const Effect& effect : rewardsFor(clearOf(4, 0)))
            film.add(effect);
        film.advanceTo(200ms);
        QCOMPARE(film.image.copy(column), piece);
    }

    void aGreaterClearLastsLongerAndReachesFurther()
    {
        const BoardLayout layout = Film().layout();
        const auto shown = [](const Lock& lock) { return Effect::of(modernRules(), lock).back(); };
        for (int rows = 2; rows <= 4; ++rows) {
            const Effect less = shown(clearOf(rows - 1, 0));
            const Effect more = shown(clearOf(rows, 0));
            QVERIFY(more.end() > less.end());
            QVERIFY(more.bounds(layout).top() < less.bounds(layout).top() - layout.cell);
        }
        Lock spin = clearOf(1, 0);
        spin.clear.spin = Spin::Full;
        QCOMPARE(shown(spin).end(), shown(clearOf(4, 0)).end());
    }

    void anAnnouncementAsksForNoFramesWhileItStands()
    {
        Film film;
        film.add(Effect::level("Level 2"));
        QCOMPARE(film.effects.untilNextFrame(), EffectList::framePeriod);
        film.advanceTo(400ms);
        QVERIFY(film.effects.untilNextFrame() > 500ms);
        QVERIFY(film.effects.advanceTo(800ms, film.layout()).isEmpty());
    }

    void stillWordsLookTheSameFromFirstToLast()
    {
        for (Effect effect : rewardsFor(clearOf(1, 0))) {
            if (!effect.isAnnouncement())
                continue;
            effect.still = true;
            Film film;
            film.add(effect);
            const QImage first = film.image;
            film.advanceTo(effect.end() - 1ms);
            film.patch(film.image.rect());
            QCOMPARE(film.image, first);
        }
    }
};

FANGKUAI_TEST(EffectsTest, QApplication)
#include "EffectsTest.moc"
