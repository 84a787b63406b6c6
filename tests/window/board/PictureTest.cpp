#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/board/AnimalPortraits.h"
#include "window/board/Backdrop.h"
#include "window/board/BoardWidget.h"
#include "window/board/Emblems.h"
#include "window/board/Looking.h"

#include <QApplication>
#include <QBackingStore>
#include <QPainter>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

/// A board at an odd place in its window, so that at a fractional scale it begins between device pixels.
struct Stage {
    QWidget window;
    Backdrop backdrop{&window};
    BoardWidget board{&backdrop};

    explicit Stage(const Scene& scene)
    {
        backdrop.setGeometry(1, 3, 539, 497);
        board.setGeometry(6, 20, 521, 463);
        board.setScene(scene);
        window.resize(540, 500);
        window.show();
        if (!QTest::qWaitForWindowExposed(&window))
            qFatal("the window does not show");
        settle();
    }

    void settle() const
    {
        if (!QTest::qWaitFor([this] { return backdrop.isSettled(); }, 60'000))
            qFatal("the landscape does not come");
    }

    /// Returns the area in which a full repaint changes the picture.
    [[nodiscard]] QRect staleArea()
    {
        const QImage patched = picture();
        window.update();
        board.update();
        return boundsOfDifference(patched, picture());
    }

    /// Returns the picture after the pending updates, with no full repaint to hide their faults.
    [[nodiscard]] QImage picture() const
    {
        QCoreApplication::processEvents();
        QImage image = dynamic_cast<QImage&>(*window.backingStore()->paintDevice()).copy();
        image.setDevicePixelRatio(1);
        return image;
    }
};

Scene sceneOf(const Game& game)
{
    Scene scene = Scene::of(game, true);
    scene.shape.hasLegend = true;
    scene.figures = {{"Score", QString::number(game.tally().score)}, {"Time", "1:11.1"}};
    scene.legend = {{"Hold", {"C"}, !game.canHold()}};
    scene.streaks = QStringList(game.tally().pieces % 3, "Back-to-back");
    return scene;
}

/// Returns which pixels stand out from the tile's own grey, which is all that is left without colour and shade.
QList<bool> markOf(Tile tile, const Theme& theme)
{
    constexpr int size = 24;
    constexpr int inset = 4;
    constexpr int contrast = 40;
    Theme plain = theme;
    plain.patterns = false;
    const QImage bare = tileInWell({tile.cell}, size, plain);
    const QImage marked = tileInWell(tile, size, theme);
    QList<bool> mark;
    for (int y = inset; y < size - inset; ++y) {
        for (int x = inset; x < size - inset; ++x)
            mark.append(std::abs(qGray(marked.pixel(x, y)) - qGray(bare.pixel(x, y))) > contrast);
    }
    return mark;
}

QImage portraitOf(Animal animal, const QRect& square)
{
    QImage image(120, 120, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintAnimal(painter, square, animal);
    return image;
}

} // namespace

/// CTest runs this test at several scales.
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
        theme.scenery = Theme::Scenery::None;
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
        const int cell = BoardLayout::of(stage.board.size() * stage.board.devicePixelRatio(), scene.shape,
                                         stage.board.devicePixelRatio())
                             .cell;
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
        QTRY_VERIFY(stage.board.effects().empty());
        QCOMPARE(stage.staleArea(), QRect());
    }

    void theLandscapeRunsOnBehindTheBoardWithoutASeam()
    {
        Scene scene = Scene::of(modernRules(), {});
        scene.shape.hasPanels = false;
        Stage stage(scene);
        const QImage withBoard = stage.picture();
        stage.board.hide();
        const QRect hidden = boundsOfDifference(withBoard, stage.picture());
        const QRect frame = BoardLayout::of(stage.board.size() * stage.board.devicePixelRatio(), scene.shape).frame;
        QVERIFY(hidden.width() <= frame.width() && hidden.width() > frame.width() / 2);
    }

    void theBoardFollowsTheLandscapeButItsFieldNeverChanges()
    {
        Stage stage(sceneOf(gameOf(modernRules(), "T", {"XXX....XXX"})));
        const QRectF cells = stage.board.cellRect({0, 0}) | stage.board.cellRect({9, 21});
        const qreal ratio = stage.board.devicePixelRatio();
        const QRect field = QRectF(stage.board.mapTo(&stage.window, cells.topLeft()) * ratio, cells.size() * ratio)
                                .toRect()
                                .adjusted(2, 2, -2, -2);
        const QImage spring = stage.picture();
        stage.backdrop.setVista(3);
        stage.settle();
        QCOMPARE(stage.staleArea(), QRect());
        QVERIFY(stage.picture() != spring);
        QCOMPARE(stage.picture().copy(field), spring.copy(field));

        stage.board.move(10, 28);
        QCOMPARE(stage.staleArea(), QRect());
    }

    void reducedMotionLeavesOnlyStillWords()
    {
        Stage stage(sceneOf(gameOf(modernRules(), "T")));
        stage.board.setReducedMotion(true);
        const Lock quad{.dropRows = 5, .fullRows = 0b1111, .clear = {.rows = 4, .perfect = true}};
        for (const Effect& effect : Effect::of(modernRules(), quad))
            stage.board.addEffect(effect);
        stage.board.addEffect(Effect::points(quad, "+800"));
        QVERIFY(stage.board.effects().empty());

        stage.board.addEffect(Effect::level("Level 2"));
        stage.board.addEffect(Effect::record("BEST"));
        QCOMPARE(std::ranges::count(stage.board.effects(), true, &Effect::still), 2);
    }

    void theLegendMakesWayForAnAnnouncementAndComesBack()
    {
        Scene scene = sceneOf(gameOf(modernRules(), "T"));
        Stage stage(scene);
        stage.board.setReducedMotion(true);
        const QImage before = stage.picture();
        stage.board.addEffect(Effect::record("BEST"));
        const QImage announced = stage.picture();
        scene.legend.front().meaning = "Drop";
        stage.board.setScene(scene);
        QCOMPARE(stage.picture(), announced);
        stage.board.clearEffects();
        QVERIFY(stage.picture() != before);
        QCOMPARE(stage.staleArea(), QRect());
    }

    void aSealKeepsASingleStrokeThin()
    {
        QImage seal(100, 100, QImage::Format_RGB32);
        QPainter painter(&seal);
        painter.setFont(QApplication::font());
        paintSeal(painter, seal.rect(), "- - - -");
        painter.end();
        int carved = 0;
        for (int y = 20; y < 80; ++y)
            carved += seal.pixelColor(50, y).green() > 200 ? 1 : 0;
        QVERIFY2(carved > 0 && carved < 30, qPrintable(QString::number(carved)));
    }

    void everyAnimalFillsItsSquareAndStaysInside()
    {
        for (const Animal animal : allAnimals) {
            for (const QRect square : {QRect(13, 21, 80, 80), QRect(47, 30, 40, 40)}) {
                const QImage portrait = portraitOf(animal, square);
                QImage blank = portrait;
                blank.fill(Qt::transparent);
                QCOMPARE(boundsOfDifference(blank, portrait), square);
            }
        }
    }

    void noTwoAnimalsLookAlikeEvenSmallAndGrey()
    {
        // Only the middle is compared, and without colour, so that the discs cannot tell the animals apart.
        const auto faceOf = [](Animal animal) { return portraitOf(animal, {0, 0, 40, 40}).copy(8, 8, 24, 24); };
        for (std::size_t a = 0; a < allAnimals.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const QImage first = faceOf(allAnimals[a]);
                const QImage second = faceOf(allAnimals[b]);
                int differing = 0;
                for (int y = 0; y < first.height(); ++y) {
                    for (int x = 0; x < first.width(); ++x)
                        differing += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 40 ? 1 : 0;
                }
                QVERIFY2(differing >= 100, qPrintable(QStringLiteral("animals %1 and %2").arg(a).arg(b)));
            }
        }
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

    void aCrossShowsOnAnyTileWithoutColour()
    {
        for (const Theme& theme : allThemes()) {
            const auto greyOf = [&](Tile tile) {
                return tileInWell(tile, 14, theme).convertToFormat(QImage::Format_Grayscale8);
            };
            for (const PieceType type : allPieceTypes) {
                for (const bool isCovered : {false, true}) {
                    Tile tile{cellOf(type), isCovered ? Tile::Look::Falling : Tile::Look::Ghost, isCovered};
                    const QImage plain = greyOf(tile);
                    tile.crossed = true;
                    const QImage crossed = greyOf(tile);
                    int differing = 0;
                    for (int y = 0; y < plain.height(); ++y) {
                        for (int x = 0; x < plain.width(); ++x)
                            differing += std::abs(qGray(plain.pixel(x, y)) - qGray(crossed.pixel(x, y))) > 40 ? 1 : 0;
                    }
                    QVERIFY(differing >= 16);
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

    void retroOutlinesMakeEveryCellStandOut()
    {
        const Theme retro = Theme::retro();
        const auto edgeOf = [&](Tile tile) { return tileInWell(tile, 20, retro).pixelColor(1, 10); };
        for (const PieceType type : allPieceTypes) {
            QCOMPARE(edgeOf({cellOf(type), Tile::Look::Falling}), Qt::lightGray);
            QCOMPARE(edgeOf({cellOf(type), Tile::Look::Locked}), Qt::darkGray);
            QVERIFY(contrastOf(edgeOf({cellOf(type)}), retro.well) >= 3);
        }
    }

    void handheldShowsUnlitCellsAndTellsGhostAndHintApart()
    {
        Theme lcd = Theme::handheld();
        lcd.useColourBlindPieces();
        QVERIFY(lcd == Theme::handheld());

        // Whether the outer and the inner square are lit.
        const auto squaresOf = [&](Tile tile) {
            const QImage image = tileInWell(tile, 20, lcd);
            const auto isLit = [&](int x) { return contrastOf(image.pixelColor(x, 10), lcd.well) >= 3; };
            return std::pair(isLit(1), isLit(5));
        };
        QCOMPARE(squaresOf({}), std::pair(false, false));
        QCOMPARE(squaresOf({Cell::T}), std::pair(true, true));
        QCOMPARE(squaresOf({Cell::T, Tile::Look::Ghost}), std::pair(true, false));
        QCOMPARE(squaresOf({.outlined = true}), std::pair(false, true));
        QCOMPARE(tileInWell({}, 20, lcd).pixelColor(10, 10), lcd.grid);
    }

    void segmentDigitsDifferAndShowTheirUnlitSegments()
    {
        TextCache words;
        QList<QImage> digits;
        for (const QChar digit : QStringLiteral("0123456789–")) {
            const QImage image = words.segments(digit, 30, Qt::black).image;
            QVERIFY(!digits.contains(image));
            digits.append(image);
        }
        const auto middleOf = [&](int digit) {
            return digits[digit].pixelColor(digits[digit].rect().center()).alpha();
        };
        QCOMPARE(middleOf(8), 255);
        QVERIFY(middleOf(0) > 0 && middleOf(0) < 50);
    }

    void retroDimsLockedCellsToTwoThirds()
    {
        const Theme retro = Theme::retro();
        const auto centreOf = [&](Tile tile) { return tileInWell(tile, 20, retro).pixelColor(10, 10); };
        QCOMPARE(centreOf({}), Qt::black);
        QCOMPARE(centreOf({Cell::I, Tile::Look::Falling}), Qt::red);
        QCOMPARE(centreOf({Cell::I, Tile::Look::Locked}).red(), 170);
        QCOMPARE(centreOf({Cell::I, Tile::Look::Lit}), Qt::green);
    }
};

FANGKUAI_TEST(PictureTest, QApplication)
#include "PictureTest.moc"
