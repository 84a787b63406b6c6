#include "support/TextGame.h"
#include "view/BoardWidget.h"

#include <QBackingStore>
#include <QPainter>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

QList<Theme> allThemes()
{
    return {Theme::dark(), Theme::light(), Theme::highContrast(), Theme::retro()};
}

/// A board at an odd place in its window, so that at a fractional scale it begins between device pixels.
struct Stage {
    QWidget window;
    BoardWidget board{&window};

    explicit Stage(const Scene& scene)
    {
        board.setGeometry(7, 23, 521, 463);
        board.setScene(scene);
        window.resize(540, 500);
        window.show();
        if (!QTest::qWaitForWindowExposed(&window))
            qFatal("the window does not show");
    }

    /// As it stands after the pending updates, with no full repaint to hide their faults.
    [[nodiscard]] QImage picture() const
    {
        QCoreApplication::processEvents();
        QImage image = dynamic_cast<QImage&>(*window.backingStore()->paintDevice()).copy();
        image.setDevicePixelRatio(1);
        return image;
    }
};

QRect boundsOfDifference(const QImage& a, const QImage& b)
{
    QRect bounds;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            if (a.pixel(x, y) != b.pixel(x, y))
                bounds |= QRect(x, y, 1, 1);
        }
    }
    return bounds;
}

Scene sceneOf(const Game& game)
{
    Scene scene = Scene::of(game, true);
    scene.figures = {{"Score", QString::number(game.tally().score)}, {"Time", "1:11.1"}};
    return scene;
}

/// Which pixels stand out from the tile's own grey: all that is left to one who sees no colour and no shade.
QList<bool> markOf(Tile tile, const Theme& theme)
{
    constexpr int size = 24;
    constexpr int inset = 4;
    constexpr int contrast = 40;
    TileCache tiles;
    Theme plain = theme;
    plain.patterns = false;
    const QImage bare = tiles.image({tile.cell}, size, TileCache::Ground::Grid, plain);
    tiles.clear();
    const QImage marked = tiles.image(tile, size, TileCache::Ground::Grid, theme);
    QList<bool> mark;
    for (int y = inset; y < size - inset; ++y) {
        for (int x = inset; x < size - inset; ++x)
            mark.append(std::abs(qGray(marked.pixel(x, y)) - qGray(bare.pixel(x, y))) > contrast);
    }
    return mark;
}

/// As WCAG defines it.
qreal contrastOf(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](qreal c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    };
    return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

} // namespace

/// CTest runs it at several scales.
class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void cellsAreSquareEqualAndSeamless()
    {
        Scene scene = Scene::of(modernRules(), {});
        scene.shape.playRows = scene.shape.rows;
        Stage stage(scene);
        Theme theme = Theme::dark();
        theme.grid = theme.well;
        stage.board.setTheme(theme);
        const QImage empty = stage.picture();

        scene.put({0, scene.shape.rows - 1}, {Cell::T});
        stage.board.setScene(scene);
        const QRect first = boundsOfDifference(empty, stage.picture());
        QCOMPARE(first.width(), first.height());

        for (auto& row : scene.tiles)
            row.fill({Cell::T});
        stage.board.setScene(scene);
        const QImage full = stage.picture();
        const int cell = BoardLayout::of(stage.board.size() * stage.board.devicePixelRatio(), scene.shape).cell;
        const QRect period(first.topLeft(), QSize(cell, cell));
        for (int y = 0; y + 1 < scene.shape.rows; ++y) {
            for (int x = 0; x + 1 < Board::width; ++x)
                QCOMPARE(full.copy(period.translated(x * cell, y * cell)), full.copy(period));
        }
    }

    void repaintingOnlyWhatChangedLeavesNoTrail()
    {
        Game game = gameOf(modernRules(), "I T O S Z", {"XXX....XXX"});
        Stage stage(sceneOf(game));
        for (const char* step : {"drop", "left", "rotate", "hold", "right", "down", "drop", "drop"}) {
            play(game, step);
            stage.board.setScene(sceneOf(game));
            for (const Event& event : game.takeEvents()) {
                if (event.kind != Event::Kind::Locked)
                    continue;
                for (const Effect& effect : Effect::of(game.rules(), event.lock))
                    stage.board.addEffect(effect);
            }
            QCoreApplication::processEvents();
        }
        stage.board.addEffect({.kind = Effect::Kind::Callout, .words = {"T-Spin Mini Double", "B2B", "Combo 12"}});
        stage.board.addEffect({.kind = Effect::Kind::Sweep});
        stage.board.addEffect({.kind = Effect::Kind::Sparkle});
        QTRY_VERIFY(stage.board.effects().empty());

        const QImage patched = stage.picture();
        stage.board.update();
        QCOMPARE(boundsOfDifference(patched, stage.picture()), QRect());
    }

    void aTickingClockMovesOnlyItsLastDigit()
    {
        Scene scene = sceneOf(gameOf(modernRules(), "T"));
        Stage stage(scene);
        const auto pictureAt = [&](const char* time) {
            scene.figures.back().value = time;
            stage.board.setScene(scene);
            return stage.picture();
        };
        const QRect lastDigit = boundsOfDifference(pictureAt("1:11.1"), pictureAt("1:11.0"));
        QVERIFY(!lastDigit.isEmpty());
        QCOMPARE(boundsOfDifference(pictureAt("0:00.1"), pictureAt("0:00.0")), lastDigit);
    }

    void withPatternsGreyTellsEveryPieceAndTheGhostApart()
    {
        for (Theme theme : allThemes()) {
            theme.patterns = true;
            QList<Tile> tiles{{Cell::T, Tile::Look::Ghost}};
            for (const Cell cell : {Cell::I, Cell::O, Cell::T, Cell::S, Cell::Z, Cell::J, Cell::L})
                tiles.append({cell});
            for (qsizetype a = 0; a < tiles.size(); ++a) {
                for (qsizetype b = 0; b < a; ++b) {
                    const QList<bool> first = markOf(tiles[a], theme);
                    const int differing =
                        std::transform_reduce(first.begin(), first.end(), markOf(tiles[b], theme).begin(), 0,
                                              std::plus(), std::not_equal_to());
                    QVERIFY2(differing >= 16, qPrintable(QStringLiteral("tiles %1 and %2").arg(a).arg(b)));
                }
            }
        }
    }

    void textIsReadableInEveryTheme()
    {
        constexpr qreal readable = 4.5;
        for (const Theme& theme : allThemes()) {
            for (const QColor& ink : {theme.text, theme.dimText, theme.accent, theme.good, theme.bad})
                QVERIFY2(contrastOf(ink, theme.card) >= readable, qPrintable(ink.name()));
            QVERIFY(contrastOf(theme.onAccent, theme.accent) >= readable);
        }
    }

    void retroDimsLockedCellsToTwoThirds()
    {
        const Theme retro = Theme::retro();
        TileCache tiles;
        const auto centreOf = [&](Tile tile) {
            return tiles.image(tile, 20, TileCache::Ground::Grid, retro).pixelColor(10, 10);
        };
        QCOMPARE(centreOf({}), Qt::black);
        QCOMPARE(centreOf({Cell::I, Tile::Look::Falling}), Qt::red);
        QCOMPARE(centreOf({Cell::I, Tile::Look::Locked}).red(), 170);
        QCOMPARE(centreOf({Cell::I, Tile::Look::Lit}), Qt::green);
    }
};

QTEST_MAIN(PictureTest)
#include "PictureTest.moc"
