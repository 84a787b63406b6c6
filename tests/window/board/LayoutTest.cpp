#include "support/Suite.h"
#include "window/board/BoardWidget.h"

#include <QSignalSpy>
#include <QTest>

using namespace fangkuai;

class LayoutTest : public QObject {
    Q_OBJECT

private:
    static void addLayouts()
    {
        QTest::addColumn<BoardLayout>("layout");
        for (const QSize page : {QSize(640, 375), QSize(853, 415), QSize(800, 575), QSize(1000, 690), QSize(1024, 715),
                                 QSize(1280, 970), QSize(1920, 1050), QSize(3840, 2130)}) {
            for (const qreal ratio : {1.0, 1.25, 1.75}) {
                for (const int boards : {1, 2}) {
                    for (const bool legend : {false, true}) {
                        const Scene::Shape shape{
                            .previewSlots = 5, .hasHold = true, .compact = boards == 2, .hasLegend = legend};
                        QTest::addRow("%dx%d at %.2f, %d boards, legend %d", page.width(), page.height(), ratio, boards,
                                      legend)
                            << BoardLayout::of(QSize(page.width() / boards, page.height()) * ratio, shape, ratio);
                    }
                }
            }
        }
    }

private slots:
    void theFieldTakesMostOfTheHeight_data() { addLayouts(); }
    void theFieldTakesMostOfTheHeight()
    {
        QFETCH(const BoardLayout, layout);
        QCOMPARE_GE(100 * layout.field.height() / layout.size.height(), layout.shape.compact ? 75 : 85);
    }

    void everyPartHasItsOwnRoom_data() { addLayouts(); }
    void everyPartHasItsOwnRoom()
    {
        QFETCH(const BoardLayout, layout);
        QRegion taken;
        for (const QRect& part : {layout.frame, layout.title, layout.hold, layout.figures, layout.streaks, layout.next,
                                  layout.buttons, layout.rods[0], layout.rods[1]}) {
            QVERIFY(QRect({}, layout.size).contains(part));
            QVERIFY(!taken.intersects(part));
            taken += part;
        }
        QCOMPARE(QRect({}, layout.size).contains(layout.legend), layout.shape.hasLegend);
        QVERIFY(!taken.intersects(layout.legend));
        QCOMPARE_GE(layout.buttons.width(), layout.pixels(84));
        QCOMPARE_GE(layout.buttons.height(), layout.pixels(26));
    }

    void sectionsHaveRoomOfTheirOwn_data() { addLayouts(); }
    void sectionsHaveRoomOfTheirOwn()
    {
        QFETCH(const BoardLayout, layout);
        const Scene::Shape shape{
            .rows = 20, .playRows = 20, .previewSlots = 1, .hasLegend = layout.shape.hasLegend, .hasSections = true};
        const int boards = layout.shape.compact ? 2 : 1;
        const BoardLayout alone =
            BoardLayout::of({layout.size.width() * boards, layout.size.height()}, shape, layout.pixelRatio);
        QVERIFY(QRect({}, alone.size).contains(alone.sections));
        QCOMPARE_GE(alone.sections.height(), alone.textSize(0.42) * 6); // A heading and two rows.
        for (const QRect& part : {alone.frame, alone.figures, alone.streaks, alone.next, alone.legend, alone.buttons})
            QVERIFY(!part.intersects(alone.sections));
    }

    void figuresKeepToWhereTheLandscapeIsQuiet_data() { addLayouts(); }
    void figuresKeepToWhereTheLandscapeIsQuiet()
    {
        QFETCH(const BoardLayout, layout);
        QCOMPARE_LT(layout.figures.bottom(), layout.size.height() * 2 / 3);
    }

    void theWidgetTellsWhenItsButtonsMustMove()
    {
        BoardWidget board;
        board.resize(640, 375);
        board.show();
        const QRect before = board.buttonArea();
        const QSignalSpy changes(&board, &BoardWidget::layoutChanged);
        board.resize(800, 575);
        QCOMPARE(changes.size(), 1);
        QVERIFY(board.buttonArea() != before);

        Scene scene;
        board.setScene(scene);
        QCOMPARE(changes.size(), 1);
        scene.shape.hasPanels = false;
        board.setScene(scene);
        QCOMPARE(changes.size(), 2);
        QVERIFY(board.buttonArea().isEmpty());
    }

    void aBoardTooSmallToUseStillPaintsItsField()
    {
        Scene scene;
        scene.shape = {.playRows = 20, .previewSlots = 5, .hasHold = true, .hasLegend = true};
        scene.title = "Marathon";
        scene.figures = {{"Score", "1,200"}, {"Lines", ""}};
        scene.streaks = {"Back-to-back"};
        scene.legend = {{"Left", {"A"}}};
        BoardWidget board;
        board.setScene(scene);
        for (const QSize size : {QSize(20, 30), QSize(16, 400), QSize(400, 30), QSize(90, 200)}) {
            board.resize(size);
            QCOMPARE(board.grab().toImage().pixelColor(board.cellRect({5, 21}).center()), Theme::dark().well);
        }
    }

    void theRendererLeavesTheGroundAlone()
    {
        Scene scene;
        scene.shape.hasPanels = false;
        QImage image(200, 240, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        BoardRenderer renderer;
        renderer.setGeometry(image.size(), 1, scene.shape);
        QPainter painter(&image);
        renderer.paint(painter, scene, image.rect());
        const QRect frame = renderer.layout().frame;
        QCOMPARE(image.pixelColor(frame.left() - 1, frame.center().y()).alpha(), 0);
        QCOMPARE(image.pixelColor(frame.left(), frame.center().y()).alpha(), 255);
    }
};

FANGKUAI_TEST(LayoutTest, QApplication)
#include "LayoutTest.moc"
