#include "support/Suite.h"
#include "window/board/BoardWidget.h"
#include "window/board/Readouts.h"

#include <QAccessible>
#include <QTest>

using namespace fangkuai;

namespace {

Scene sceneInPlay()
{
    Scene scene;
    scene.shape = {.previewSlots = 2, .hasHold = true, .hasLegend = true};
    scene.title = "Marathon";
    scene.holdLabel = "Hold";
    scene.nextLabel = "Next";
    scene.figures = {{"Score", "1,200"}, {"Lines", "7"}};
    scene.held = Preview{PieceType::T, {}};
    scene.previews = {{PieceType::I, {}}, {PieceType::Z, {}}};
    scene.legend = {{"Left", {"A", "←"}}};
    return scene;
}

struct ReadBoard : BoardWidget {
    ReadBoard()
    {
        resize(sizeHint());
        setScene(sceneInPlay());
    }

    QAccessibleInterface& accessible() { return *QAccessible::queryAccessibleInterface(this); }

    QStringList names()
    {
        QStringList all;
        for (int i = 0; i < accessible().childCount(); ++i)
            all.append(accessible().child(i)->text(QAccessible::Name));
        return all;
    }
};

} // namespace

class ScreenReaderTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheFiguresHoldNextAndKeys()
    {
        ReadBoard board;
        QCOMPARE(board.names(),
                 (QStringList{"Marathon", "Score 1,200", "Lines 7", "Hold T", "Next I, Z", "Left A, ←"}));

        Scene classic = sceneInPlay();
        classic.shape.hasHold = false;
        classic.figures[0].value = "1,300";
        classic.banner = "3";
        board.setScene(classic);
        QCOMPARE(board.names(), (QStringList{"Marathon", "Score 1,300", "Lines 7", "Next I, Z", "Left A, ←", "3"}));
    }

    void findsStreaksButNoLegendThatIsNotShown()
    {
        ReadBoard board;
        Scene scene = sceneInPlay();
        scene.shape.hasLegend = false;
        scene.streaks = {"Back-to-back", "3 in a row"};
        board.setScene(scene);
        QCOMPARE(board.names().mid(4), (QStringList{"Next I, Z", "Back-to-back", "3 in a row"}));
    }

    void concealedPiecesStayConcealed()
    {
        ReadBoard board;
        const QAccessibleInterface* hold = board.accessible().child(3);
        const QAccessibleInterface* next = board.accessible().child(4);
        Scene paused = sceneInPlay();
        paused.conceal();
        board.setScene(paused);
        QCOMPARE(hold->text(QAccessible::Name), "Hold");
        QCOMPARE(next->text(QAccessible::Name), "Next");
    }

    void eachReadoutIsFoundWhereItIsPainted()
    {
        ReadBoard board;
        board.show();
        QAccessibleInterface& parent = board.accessible();
        for (int i = 0; i < parent.childCount(); ++i) {
            QAccessibleInterface* child = parent.child(i);
            QCOMPARE(child->parent(), &parent);
            QCOMPARE(parent.indexOfChild(child), i);
            QCOMPARE(parent.childAt(child->rect().center().x(), child->rect().center().y()), child);
        }
        QCOMPARE(parent.child(parent.childCount()), nullptr);
    }

    void aReadoutThatIsGoneSaysNothing()
    {
        QAccessible::Id id = 0;
        {
            ReadBoard board;
            QAccessibleInterface* keys = board.accessible().child(5);
            id = QAccessible::uniqueId(keys);
            board.setScene({});
            QCOMPARE(keys->text(QAccessible::Name), "");
            QCOMPARE(board.accessible().indexOfChild(keys), -1);
        }
        QCOMPARE(QAccessible::accessibleInterface(id), nullptr);
    }

    void onlyWhatChangedIsAnnounced()
    {
        Scene paused = sceneInPlay();
        paused.conceal();
        paused.banner = "3";
        QCOMPARE(changedReadouts(readoutsOf(sceneInPlay(), {}), readoutsOf(paused, {})), (QList{3, 4, 6}));
    }
};

FANGKUAI_TEST(ScreenReaderTest, QApplication)
#include "ScreenReaderTest.moc"
