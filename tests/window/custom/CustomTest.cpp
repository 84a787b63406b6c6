#include "data/profile/CustomGameText.h"
#include "support/Files.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/custom/CustomForm.h"
#include "window/custom/CustomPage.h"

#include <QApplication>
#include <QComboBox>
#include <QSpinBox>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

QString downpourFile()
{
    return testFilePath("samples/version-1/downpour.fkgame");
}

NamedGame downpour()
{
    return std::get<NamedGame>(CustomGameText::readFile(downpourFile()));
}

} // namespace

class CustomTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsChosenIsPlayedUnrankedAndRemembered()
    {
        WindowDriver driver;
        driver.clickThrough({"Games", "Custom"});
        driver.find<QComboBox>("rules")->setCurrentText("League");
        driver.find<QComboBox>("goal")->setCurrentText("Seconds to play");
        driver.find<QSpinBox>("previews")->setValue(2);
        driver.find<QSpinBox>("every")->setValue(4);
        driver.click("Hold");
        driver.find<QSpinBox>("target")->setFocus(Qt::TabFocusReason);
        WindowDriver::type("15");
        WindowDriver::tap(Qt::Key_Return);
        driver.waitForCountdown();

        const CustomGame chosen{.rules = {RuleSet::Base::League, 3, true}, .goal = goals::PlayFor{15s}, .feed = {4s}};
        QCOMPARE(driver.options().custom, chosen);
        QVERIFY(driver.scene().previews.size() == 2 && !driver.scene().shape.hasHold && driver.scene().shape.hasMeter);
        driver.wait(4s);
        QCOMPARE(driver.scene().waitingGarbage, 4);
        driver.wait(11s);
        QVERIFY(driver.words().contains("Custom · Time is up"));
        QVERIFY(driver.records({GameKind::Custom}).isEmpty());

        driver.relaunch();
        driver.play(GameKind::Custom);
        QCOMPARE(driver.engine().match().setup().rules, chosen.rules);
    }

    void aFileIsOpenedKeptUnderItsNameAndSavedAgain()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        WindowDriver driver;
        driver.dropFile(downpourFile());
        QCOMPARE(driver.find<CustomForm>()->game(), downpour().game);
        driver.click("Keep");
        QVERIFY(driver.words().contains("Kept"));

        driver.relaunch();
        driver.clickThrough({"Games", "Custom"});
        QCOMPARE(driver.find<CustomForm>()->game(), CustomGame());
        QTest::keyClick(driver.find<QComboBox>("names"), Qt::Key_Down);
        QCOMPARE(driver.find<CustomForm>()->game(), downpour().game);
        const QString path = QFileInfo(driver.home.paths.history()).dir().filePath("sent");
        driver.click("Save as a file…");
        driver.chooseFile(path);
        QTRY_VERIFY(QFile::exists(path + ".fkgame"));
        QCOMPARE(contentsOf(path + ".fkgame"), contentsOf(downpourFile()));
    }

    void aKeptGameIsReplacedOrDeletedOnlyAfterAQuestion()
    {
        WindowDriver driver;
        const QMap<QString, CustomGame>& kept = driver.context().progressStore.customGames();
        driver.clickThrough({"Games", "Custom", "Keep"});
        driver.find<QSpinBox>("gravity")->setValue(9);
        driver.click("Keep");
        QCOMPARE(kept["My game"].level, 1);
        driver.click("Replace");
        QCOMPARE(kept["My game"].level, 9);
        driver.click("Delete");
        QCOMPARE(kept.size(), 1);
        driver.click("Delete");
        QVERIFY(kept.isEmpty());
    }

    void typingAKeptNameLeavesTheChoicesAlone()
    {
        WindowDriver driver;
        driver.context().progressStore.keepCustomGame({"a", {}});
        driver.context().progressStore.keepCustomGame({"b", {}});
        driver.clickThrough({"Games", "Custom"});
        driver.find<QSpinBox>("gravity")->setValue(9);
        auto* names = driver.find<QComboBox>("names");
        names->setFocus();
        QTest::keyClick(names, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(names, "b");
        driver.find<QSpinBox>("gravity")->setFocus();
        driver.clickThrough({"Keep", "Replace"});
        QCOMPARE(driver.context().progressStore.customGames()["b"].level, 9);
    }

    void aBadFileSaysWhyAndChangesNothing()
    {
        WindowDriver driver;
        const QString path = driver.home.paths.savedGames() + "/../bad.fkgame";
        put(path, contentsOf(downpourFile()).replace("\"gravity\": 3", "\"gravity\": 99"));
        driver.dropFile(path);
        QVERIFY(driver.words().contains("\"gravity\" must be a whole number from 0 to 20."));
        QVERIFY(driver.window().navigator().isAtHome());
    }

    void practiceTakesOtherRulesAndKeepsItsPosition()
    {
        WindowDriver driver(GameKind::Practice);
        driver.placeTidily(1); // On no deal can the next piece then clear a row, which would hold the garbage back.
        const StartingPosition position = driver.context().practiceMode.practice.position();
        driver.click("Rules…");
        QVERIFY(driver.words().contains("G sends 4 rows") && !driver.words().contains("Goal"));
        driver.click("Practise like this");
        QCOMPARE(driver.game().tally().pieces, 1); // Nothing was changed, so even the undo is still there.

        driver.click("Rules…");
        driver.find<QComboBox>("rules")->setCurrentText("League");
        driver.find<QSpinBox>("rows")->setValue(2);
        driver.click("Practise like this");
        QCOMPARE(driver.state(), State::Running);
        QCOMPARE(driver.game().rules().set, rulesets::league);
        QCOMPARE(driver.context().practiceMode.practice.position(), position);

        WindowDriver::tap(Qt::Key_G);
        QVERIFY(driver.scene().shape.hasMeter && driver.scene().dueGarbage == 2);
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.game().board().garbageRows(), 2);
        WindowDriver::tap(Qt::Key_U);
        QCOMPARE(driver.game().board(), position.board);

        driver.relaunch();
        driver.play(GameKind::Practice);
        QCOMPARE(driver.game().rules().set, rulesets::league);
        QCOMPARE(driver.game().garbage().waitingRows(), 2);
    }
};

FANGKUAI_TEST(CustomTest, QApplication)
#include "CustomTest.moc"
