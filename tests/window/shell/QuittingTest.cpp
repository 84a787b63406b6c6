#include "support/BadDisk.h"
#include "support/State.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr Table longMarathon{GameKind::Marathon, 150};

/// Makes every write to the data folder fail while it lives, by putting a file in that folder's place.
class BlockedData {
public:
    explicit BlockedData(const Paths& paths) : folder_(paths.dataFolder)
    {
        QDir().rename(folder_, folder_ + ".aside");
        put(folder_, {});
    }
    ~BlockedData()
    {
        QFile::remove(folder_);
        QDir().rename(folder_ + ".aside", folder_);
    }
    Q_DISABLE_COPY_MOVE(BlockedData)

private:
    QString folder_;
};

void openFile(WindowDriver& driver, const QString& path)
{
    driver.window().navigator().openFile(path);
    driver.wait(0ms);
}

} // namespace

/// Tests quitting while something cannot be saved, and restoring it later.
class QuittingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void itAsksFirstAndQuitsOnceAnotherTryWorks()
    {
        WindowDriver driver;
        std::optional<BlockedData> blocked(driver.home.paths);
        driver.play(GameKind::Marathon);
        driver.topOut();
        driver.trigger("quitAction");
        QVERIFY2(driver.words().contains("Some of your play is not saved\nCannot save to"), qPrintable(driver.words()));
        WindowDriver::tap(Qt::Key_Space);
        QVERIFY(driver.window().isVisible() && !driver.showsDialog());

        QVERIFY(!driver.window().close());
        driver.click("Try again");
        QVERIFY(driver.words().contains("It still cannot be saved"));
        blocked.reset();
        driver.click("Try again");
        QVERIFY(!driver.window().isVisible());
        QCOMPARE(storedHighScores(driver.home.paths).top(longMarathon).size(), 1);
    }

    void thePlayerMayQuitAnyway()
    {
        const WindowDriver driver;
        const BlockedData blocked(driver.home.paths);
        driver.context().progressStore.savePosition({"Well", {}});
        driver.trigger("quitAction");
        QVERIFY(driver.window().isVisible());
        driver.click("Quit anyway");
        QVERIFY(!driver.window().isVisible());
    }

    void whatIsSavedElsewhereComesBackOnce()
    {
        WindowDriver driver;
        const SavedPosition lost{"Position 1", {.heldPiece = PieceType::T}};
        const QString rescue = driver.home.folder.filePath("stick/rescue.fkrescue");
        std::optional<BlockedData> blocked(driver.home.paths);
        driver.context().progressStore.savePosition(lost);
        driver.context().progressStore.change([](LearningProgress& learning) { learning.stars["hold"] = 2; });
        driver.play(GameKind::Marathon);
        driver.topOut();
        driver.waitOutMashGuard();
        WindowDriver::type("小明");
        WindowDriver::tap(Qt::Key_Return);
        const QList<Result> records = driver.records(longMarathon);
        QCOMPARE(records.value(0).name, "小明");
        driver.play(GameKind::Classic);
        driver.placeTidily(3);

        driver.trigger("quitAction");
        const std::string unfinished = stateOf(driver.engine().match());
        driver.click("Save elsewhere…");
        driver.chooseFile(driver.home.paths.dataFolder + "/rescue");
        QVERIFY(driver.words().contains("It cannot be saved there either"));
        driver.click("Save elsewhere…");
        driver.chooseFile(rescue);
        driver.click("Quit");
        QVERIFY(!driver.window().isVisible());

        driver.relaunch([&] { blocked.reset(); });
        QVERIFY(driver.records(longMarathon).isEmpty());
        const SavedPosition later{"Position 1", {.heldPiece = PieceType::I}};
        driver.context().progressStore.savePosition(later);
        for (int times = 0; times < 2; ++times) {
            openFile(driver, rescue);
            QVERIFY2(driver.words().contains("Your play is back"), qPrintable(driver.words()));
            driver.relaunch();
            QCOMPARE(driver.records(longMarathon), records);
            QCOMPARE(storedHistory(driver.home.paths).size(), 1);
            QCOMPARE(driver.context().progressStore.positions(), (QList{later, {"Position 2", lost.start}}));
            QCOMPARE(driver.context().progressStore.learning().stars.value("hold"), 2);
            QCOMPARE(stateOf(driver.context().session.savedGame()->match()), unfinished);
        }
    }

#ifdef Q_OS_LINUX
    void aRescuedGameTakesThePlaceOfThePartThatWasSaved()
    {
        WindowDriver driver(GameKind::Classic);
        const QString rescue = driver.home.folder.filePath("rescue.fkrescue");
        driver.placeTidily(2);
        std::optional<FullDisk> full(0);
        driver.placeTidily(3);
        driver.trigger("ghostAction");
        const bool ghost = driver.options().ghost;
        driver.context().session.pauseControl().pause();
        const Rescue unsaved = driver.context().profiles.rescue();
        driver.relaunch([&] { full.reset(); });
        QCOMPARE(driver.context().session.savedGame()->match().game().tally().pieces, 2);
        QCOMPARE(driver.options().ghost, !ghost);

        put(rescue, unsaved.toJson());
        openFile(driver, rescue);
        QCOMPARE(driver.context().session.savedGame()->match().game().tally().pieces, 5);
        driver.relaunch();
        QCOMPARE(driver.context().session.savedGame()->match().game().tally().pieces, 5);
        QCOMPARE(filesIn(driver.home.paths.savedGames(), "*.fkreplay").size(), 1);
        QCOMPARE(driver.options().ghost, ghost);
    }
#endif

    void theSampleOpensWhole()
    {
        WindowDriver driver;
        openFile(driver, testFilePath("samples/version-1/unsaved.fkrescue"));
        QCOMPARE(driver.records(longMarathon).value(0).name, "Ann");
        QCOMPARE(driver.context().progressStore.positions().value(0).name, "Position 1");
        QCOMPARE(driver.options().name, "Ann");
        QCOMPARE(driver.context().session.savedGame()->match().setup().kind, GameKind::Practice);
    }

    void aDamagedFileIsRefusedWholeWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const QByteArray sample = contentsOf(testFilePath("samples/version-1/unsaved.fkrescue"));
        const auto with = [&sample](const char* before, const char* after) {
            return QByteArray(sample).replace(before, after);
        };
        QTest::newRow("cut") << sample.first(sample.size() / 2) << "cut short";
        QTest::newRow("newer") << with("rescue\": 1", "rescue\": 2") << "newer version";
        QTest::newRow("a game") << with("+drop", "+left") << "edited or damaged";
        QTest::newRow("an id that is a path") << with("\"2027", "\"../2027") << "edited or damaged";
        QTest::newRow("a position") << with("queue:LOTJIS check", "queue:T check")
                                    << "edited or damaged, at \"position.";
    }

    void aDamagedFileIsRefusedWholeWithItsCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        WindowDriver driver;
        put(driver.home.folder.filePath("bad.fkrescue"), text);
        openFile(driver, driver.home.folder.filePath("bad.fkrescue"));
        QVERIFY2(driver.words().contains(cause), qPrintable(driver.words()));
        QVERIFY(driver.records(longMarathon).isEmpty() && driver.context().progressStore.positions().isEmpty());
    }
};

FANGKUAI_TEST(QuittingTest, QApplication)
#include "QuittingTest.moc"
