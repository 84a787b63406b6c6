#include "support/Suite.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
#include "window/play/KeyList.h"
#include "window/play/PauseCard.h"
#include "window/play/PlayPage.h"

#include <QApplication>
#include <QMenuBar>
#include <QPushButton>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

constexpr std::array windowSizes{QSize(640, 400), QSize(1000, 720), QSize(1366, 700), QSize(1280, 1000),
                                 QSize(1920, 1050)};

qreal shareOfHeight(const Desk& desk)
{
    const QRect field = desk.board().cellRect({0, 0}) | desk.board().cellRect({0, desk.scene().shape.rows - 1});
    return qreal(field.height()) / desk.find<PlayPage>()->height();
}

} // namespace

/// How the window's room is shared out, and what covers what.
class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardTakesMostOfThePage()
    {
        for (const auto& [kind, least] : {std::pair(GameKind::Classic, 0.85),
                                          {GameKind::Marathon, 0.85},
                                          {GameKind::Practice, 0.85},
                                          {GameKind::Versus, 0.75}}) {
            const Desk desk(kind);
            for (const QSize size : windowSizes) {
                desk.resize(size);
                QVERIFY2(shareOfHeight(desk) >= least,
                         qPrintable(QStringLiteral("%1 at a width of %2: %3")
                                        .arg(desk.scene().title)
                                        .arg(size.width())
                                        .arg(shareOfHeight(desk))));
            }
        }
    }

    void theLegendFoldsAwayAfterTheFirstGames()
    {
        Desk desk;
        for (int game = 0; game < Options::firstGames; ++game) {
            desk.play(GameKind::Classic);
            desk.trigger("restartAction"); // Which counts for nothing.
            QVERIFY(!desk.scene().legend.isEmpty());
            desk.topOut();
        }
        desk.relaunch();
        desk.play(GameKind::Marathon);
        QVERIFY(!desk.scene().legend.isEmpty());
        desk.play(GameKind::Classic);
        QVERIFY(desk.scene().legend.isEmpty());
        Desk::tap(Qt::Key_Escape);
        QVERIFY(desk.find<KeyList>()->accessibleDescription().contains("Drop Space"));

        desk.trigger("legendAction");
        desk.relaunch();
        desk.play(GameKind::Classic);
        QVERIFY(!desk.scene().legend.isEmpty());
    }

    void smallButtonsPauseMuteAndLeadHome()
    {
        const Desk desk(GameKind::Practice);
        desk.clickSpoken("Turn the sound off");
        QVERIFY(desk.options().muted);
        desk.clickSpoken("Turn the sound on");
        QVERIFY(!desk.options().muted);
        desk.clickSpoken("Pause");
        desk.click("Resume");
        desk.clickSpoken("Home");
        QVERIFY(desk.words().contains("Play alone"));
    }

    void cardsAndToolsGrowWithTheWindowAndShrinkBack()
    {
        const Desk desk(GameKind::Practice);
        Desk::tap(Qt::Key_Escape);
        const auto sizes = [&] {
            return QList{desk.find("resume")->size(), desk.find("undo")->size(), desk.find<KeyList>()->size()};
        };
        desk.resize({920, 680});
        const QList<QSize> small = sizes();
        desk.resize({1840, 1360});
        const qreal growth = desk.window().height() / 680.0; // A real screen may not allow it all.
        QVERIFY(growth > 1.25);
        for (qsizetype i = 0; i < small.size(); ++i) {
            QVERIFY(sizes()[i].width() > 0.85 * growth * small[i].width());
            QVERIFY(sizes()[i].height() > 0.85 * growth * small[i].height());
        }
        desk.resize({920, 680});
        QCOMPARE(sizes(), small);
    }

    void aQuestionStandsInForTheCardAndKeepsTheKeys()
    {
        Desk desk(GameKind::Marathon);
        desk.placeTidily(2);
        Desk::tap(Qt::Key_Escape);
        desk.click("Restart");
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QVERIFY(desk.window().findChild<PauseCard*>()->isHidden());
        Desk::tap(Qt::Key_P);
        Desk::tap(Qt::Key_M, Qt::ControlModifier);
        QTest::mouseClick(desk.window().windowHandle(), Qt::LeftButton, {}, {20, 8});
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        QVERIFY(desk.words().contains("Restart the game?"));

        Desk::tap(Qt::Key_Escape);
        QVERIFY(desk.find<PauseCard>()->isAncestorOf(QApplication::focusWidget()));
        QCOMPARE(desk.game().tally().pieces, 2);
    }

    void fullScreenHidesTheMenuBarUntilItIsCalled()
    {
        const Desk desk;
        const QMenuBar* bar = desk.window().menuBar();
        Desk::tap(Qt::Key_F11);
        QVERIFY(bar->isHidden());
        QTest::mouseMove(desk.window().windowHandle(), {300, 0});
        QVERIFY(bar->isVisible());
        QTest::mouseMove(desk.window().windowHandle(), {300, 200});
        QVERIFY(bar->isHidden());

        Desk::tap(Qt::Key_Alt);
        QVERIFY(bar->isVisible() && bar->hasFocus());
        Desk::tap(Qt::Key_Escape);
        QVERIFY(bar->isHidden());

        Desk::tap(Qt::Key_1, Qt::ControlModifier);
        Desk::tap(Qt::Key_Alt);
        QVERIFY(bar->isVisible() && bar->hasFocus());
        Desk::tap(Qt::Key_Escape);
        QVERIFY(desk.find<PauseCard>()->isAncestorOf(QApplication::focusWidget()));
        Desk::tap(Qt::Key_F11);
        QVERIFY(!desk.window().isFullScreen() && bar->isVisible());
    }
};

FANGKUAI_TEST(RoomTest, QApplication)
#include "RoomTest.moc"
