#include "window/clip/ClipEncoder.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "window/clip/BusyPlay.h"
#include "window/clip/ClipPainter.h"
#include "window/clip/DecodedGif.h"
#include "window/kit/LineFootage.h"

#include <QApplication>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

QImage paintedAlone(const Footage& footage, Footage::Frame frame, const Theme& theme)
{
    for (Footage::Shot& shot : frame)
        shot.effects.clear();
    const Footage still{footage.vista, {frame}};
    ClipPainter painter(still, theme);
    painter.paint();
    return painter.picture();
}

/// Counts the channels of pixels that differ by so much that anyone would see it.
int wrongPixels(const QImage& decoded, const QImage& painted)
{
    const uchar* our = decoded.constBits();
    const uchar* their = painted.constBits();
    int wrong = 0;
    for (qsizetype byte = painted.sizeInBytes(); byte > 0; --byte)
        wrong += std::abs(*our++ - *their++) > 40 ? 1 : 0;
    return wrong;
}

std::vector<Point> fallingCells(const Scene& scene)
{
    std::vector<Point> cells;
    for (int y = 0; y < Scene::mostRows; ++y) {
        for (int x = 0; x < Board::width; ++x) {
            if (scene.tiles[y][x].look == Tile::Look::Falling)
                cells.push_back({x, y});
        }
    }
    return cells;
}

} // namespace

/// Footage, and the GIFs that are made of it.
class ClipEncoderTest : public QObject {
    Q_OBJECT

private slots:
    void tenSecondsOfTheFastestMatchAreSmallEnoughForAChat()
    {
        const Footage footage = tidyFootage(GameKind::Versus, 5ms, 10s);
        QCOMPARE(footage.length(), 10s);
        const Theme theme = Theme::light();
        const QByteArray bytes = std::get<QByteArray>(encodeClip(footage, theme));
        QVERIFY2(bytes.size() < 2'000'000, qPrintable(QString::number(bytes.size())));

        const DecodedGif gif(bytes);
        QVERIFY(gif.loops);
        QCOMPARE(gif.last.size(), QSize(844, 490));
        // Frames may be left out, but the time is kept, and the end is shown whole and rested on.
        QVERIFY(gif.delays.size() > 50);
        QVERIFY(std::ranges::min(gif.delays) >= Footage::framePeriod);
        QVERIFY(gif.delays.back() >= 1s);
        QVERIFY(gif.length >= 11s && gif.length < 14s);
        QVERIFY(wrongPixels(gif.first, paintedAlone(footage, footage.frames.front(), theme)) < 200);
        QVERIFY(wrongPixels(gif.last, paintedAlone(footage, footage.frames.back(), theme)) < 200);
    }

    void aFrameDrawsOnlyWhatChangedAndAStillOneIsLeftOut()
    {
        const Footage::Frame before{{Scene::of(modernRules(), Board())}};
        Footage::Frame after = before;
        after.front().scene.put({3, 0}, {Cell::T});
        const Footage footage{.frames = {before, before, before, after}};
        const DecodedGif gif(std::get<QByteArray>(encodeClip(footage, Theme::retro())));
        QCOMPARE(gif.delays, (std::vector<Millis>{120ms, 1200ms}));
        QVERIFY(gif.drawnPixels.back() > 200 && gif.drawnPixels.back() <= 20 * 20);
        // A theme with so few colours loses none.
        QCOMPARE(wrongPixels(gif.last, paintedAlone(footage, after, Theme::retro())), 0);
    }

    void encodingStopsWhenItIsAsked()
    {
        const Footage footage{.frames = {100, Footage::Frame{{Scene::of(modernRules(), Board())}}}};
        std::stop_source stop;
        QList<int> reports;
        const auto stopAtThree = [&](int percent) {
            reports.append(percent);
            if (percent == 3)
                stop.request_stop();
        };
        QVERIFY(std::get<QByteArray>(encodeClip(footage, Theme::retro(), stop.get_token(), stopAtThree)).isEmpty());
        QCOMPARE(reports, QList({1, 2, 3}));
    }

    void anExcerptOfAReplayIsFilmedAsTheWholeWouldBe()
    {
        Playthrough game(Setup::of(GameKind::Marathon, 2));
        playTidily(game, 40, 300ms);
        ReplayCursor whole(game.replay());
        for (const Millis start : {0ms, 15'000ms, 31'010ms, whole.length() - 500ms, whole.length()}) {
            Stretch stretch({}, whole.length());
            stretch.startAt(start);
            stretch.endAt(start + 900ms);
            const ReplayCursor excerpt = whole.excerpt(stretch.start(), stretch.end());
            QVERIFY(excerpt.replay().log.size() < whole.replay().log.size() / 2);
            const Footage footage = footageOf(excerpt, stretch, Options(), {});
            whole.seek(stretch.start());
            QVERIFY(footage.frames.front().front().scene.tiles == Scene::of(whole.match().game(), true).tiles);
            whole.seek(stretch.end());
            QVERIFY(footage.frames.back().front().scene.tiles == Scene::of(whole.match().game(), true).tiles);
        }
    }

    void aLineIsPlayedKeyByKeyAndEndsWithTheHeldPiece()
    {
        const Rules& rules = modernRules();
        const auto landed = [&](PieceType type, int shift) {
            return Placement{rules.landed(Board(), rules.spawned(type, 0).moved({shift, 0}))};
        };
        const Solution moves{landed(PieceType::I, -3), landed(PieceType::I, 1), landed(PieceType::O, 4)};
        const Turn start{.queue = {{PieceType::O}, {PieceType::I}, {PieceType::I}}};
        const Footage footage = LineFootage::of({start, moves, "Solution"});

        QStringList keys;
        std::vector<Point> before;
        int clears = 0;
        for (const Footage::Frame& frame : footage.frames) {
            const auto& [scene, effects] = frame.front();
            if (!scene.streaks.isEmpty() && (keys.isEmpty() || keys.last() != scene.streaks.first()))
                keys.append(scene.streaks.first());
            const std::vector<Point> now = fallingCells(scene);
            QVERIFY(now.empty() || before.empty() || std::abs(now.front().x - before.front().x) <= 1);
            before = now;
            clears += static_cast<int>(std::ranges::count(effects, Effect::Kind::Clear, &Effect::kind));
        }
        QCOMPARE(keys, QStringList({"Hold", "DAS left", "Right", "DAS right"}));
        QCOMPARE(clears, 1);
        const Scene& end = footage.frames.back().front().scene;
        QCOMPARE(end.figures.first().value, "3 / 3");
        QVERIFY(!end.held && end.tiles[0][9].cell == Cell::O && end.tiles[0][0].cell == Cell::Empty);
    }

    void underEveryGamesRulesAPieceIsSeenToReachItsPlace()
    {
        for (const GameKind kind :
             {GameKind::Classic, GameKind::Basic, GameKind::Marathon, GameKind::Console, GameKind::Master}) {
            const Turn start{.rules = infoOf(kind).rules, .queue = {{PieceType::T}}};
            const Piece rejected = start.rules->landed(Board(), start.position().piece);
            const Piece place = start.rules->landed(Board(), start.rules->spawned(PieceType::T, 1).moved({-3, -3}));
            const Footage footage = LineFootage::of({start, {{place}}, "Game", "Better line", rejected});
            const auto tileAt = [](const Footage::Frame& frame, Point p) { return frame[0].scene.tiles[p.y][p.x]; };
            QVERIFY(tileAt(footage.frames.front(), start.rules->cells(rejected).back()).crossed);
            QVERIFY(std::ranges::any_of(footage.frames, [&](const Footage::Frame& frame) {
                const std::vector<Point> cells = fallingCells(frame[0].scene);
                return std::ranges::is_permutation(cells, start.rules->cells(place), {}, &Point::x, &Point::x);
            }));
            for (const Point p : start.rules->cells(place))
                QVERIFY(tileAt(footage.frames.back(), p) == Tile{Cell::T});
        }
    }
};

FANGKUAI_TEST(ClipEncoderTest, QApplication)
#include "ClipEncoderTest.moc"
