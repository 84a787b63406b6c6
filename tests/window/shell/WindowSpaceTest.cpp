#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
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

qreal shareOfHeight(const WindowDriver& driver)
{
    const QRect field = driver.board().cellRect({0, 0}) | driver.board().cellRect({0, driver.scene().shape.rows - 1});
    return qreal(field.height()) / driver.find<PlayPage>()->height();
}

} // namespace

/// Tests how the window's space is divided, and what covers what.
class WindowSpaceTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardTakesMostOfThePage()
    {
        for (const auto& [kind, least] : {std::pair(GameKind::Classic, 0.85),
                                          {GameKind::Marathon, 0.85},
                                          {GameKind::Practice, 0.85},
                                          {GameKind::Versus, 0.75}}) {
            const WindowDriver driver(kind);
            for (const QSize size : windowSizes) {
                driver.resize(size);
                QVERIFY2(shareOfHeight(driver) >= least,
                         qPrintable(QStringLiteral("%1 at a width of %2: %3")
                                        .arg(driver.scene().title)
                                        .arg(size.width())
                                        .arg(shareOfHeight(driver))));
            }
        }
    }

    void theLegendFoldsAwayAfterTheFirstGames()
    {
        WindowDriver driver;
        for (int game = 0; game < Options::firstGames; ++game) {
            driver.play(GameKind::Classic);
            driver.trigger("restartAction"); // A restart does not count as one of the first games.
            QVERIFY(!driver.scene().legend.isEmpty());
            driver.topOut();
        }
        driver.relaunch();
        driver.play(GameKind::Marathon);
        QVERIFY(!driver.scene().legend.isEmpty());
        driver.play(GameKind::Classic);
        QVERIFY(driver.scene().legend.isEmpty());
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<KeyList>()->accessibleDescription().contains("Drop Space"));

        driver.trigger("legendAction");
        driver.relaunch();
        driver.play(GameKind::Classic);
        QVERIFY(!driver.scene().legend.isEmpty());
    }

    void smallButtonsPauseMuteAndLeadHome()
    {
        const WindowDriver driver(GameKind::Practice);
        driver.clickSpoken("Turn the sound off");
        QVERIFY(driver.options().muted);
        driver.clickSpoken("Turn the sound on");
        QVERIFY(!driver.options().muted);
        driver.clickSpoken("Pause");
        driver.click("Resume");
        driver.clickSpoken("Home");
        QVERIFY(driver.window().navigator().isAtHome());
    }

    void cardsAndToolsGrowWithTheWindowAndShrinkBack()
    {
        const WindowDriver driver(GameKind::Practice);
        WindowDriver::tap(Qt::Key_Escape);
        const auto sizes = [&] {
            return QList{driver.find("resume")->size(), driver.find("undo")->size(), driver.find<KeyList>()->size()};
        };
        driver.resize({920, 680});
        const QList<QSize> small = sizes();
        driver.resize({1840, 1360});
        const qreal growth = driver.window().height() / 680.0; // A real screen may not allow the full size.
        QVERIFY(growth > 1.25);
        for (qsizetype i = 0; i < small.size(); ++i) {
            QVERIFY(sizes()[i].width() > 0.85 * growth * small[i].width());
            QVERIFY(sizes()[i].height() > 0.85 * growth * small[i].height());
        }
        driver.resize({920, 680});
        QCOMPARE(sizes(), small);
    }

    void aQuestionStandsInForTheCardAndKeepsTheKeys()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(2);
        WindowDriver::tap(Qt::Key_Escape);
        driver.click("Restart");
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QVERIFY(driver.window().findChild<PauseCard*>()->isHidden());
        WindowDriver::tap(Qt::Key_P);
        WindowDriver::tap(Qt::Key_M, Qt::ControlModifier);
        QTest::mouseClick(driver.window().windowHandle(), Qt::LeftButton, {}, {20, 8});
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        QVERIFY(driver.words().contains("Restart the game?"));

        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<PauseCard>()->isAncestorOf(QApplication::focusWidget()));
        QCOMPARE(driver.game().tally().pieces, 2);
    }

    void fullScreenHidesTheMenuBarUntilItIsCalled()
    {
        const WindowDriver driver;
        const QMenuBar* bar = driver.window().menuBar();
        WindowDriver::tap(Qt::Key_F11);
        QVERIFY(bar->isHidden());
        QTest::mouseMove(driver.window().windowHandle(), {300, 0});
        QVERIFY(bar->isVisible());
        QTest::mouseMove(driver.window().windowHandle(), {300, 200});
        QVERIFY(bar->isHidden());

        WindowDriver::tap(Qt::Key_Alt);
        QVERIFY(bar->isVisible() && bar->hasFocus());
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(bar->isHidden());

        WindowDriver::tap(Qt::Key_1, Qt::ControlModifier);
        WindowDriver::tap(Qt::Key_Alt);
        QVERIFY(bar->isVisible() && bar->hasFocus());
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<PauseCard>()->isAncestorOf(QApplication::focusWidget()));
        WindowDriver::tap(Qt::Key_F11);
        QVERIFY(!driver.window().isFullScreen() && bar->isVisible());
    }
};

FANGKUAI_TEST(WindowSpaceTest, QApplication)
#include "WindowSpaceTest.moc"
