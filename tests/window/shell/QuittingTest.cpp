#include "support/BadDisk.h"
#include "support/State.h"
#include "support/Suite.h"
#include "window/Desk.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr Table longMarathon{GameKind::Marathon, 150};

/// The game can write nothing among its data while this lives, since a file stands in the place of that folder.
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

void openFile(Desk& desk, const QString& path)
{
    desk.window().navigator().openFile(path);
    desk.wait(0ms);
}

} // namespace

/// Quitting while something cannot be saved, and getting it back later.
class QuittingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void itAsksFirstAndQuitsOnceAnotherTryWorks()
    {
        Desk desk;
        std::optional<BlockedData> blocked(desk.home.paths);
        desk.play(GameKind::Marathon);
        desk.topOut();
        desk.trigger("quitAction");
        QVERIFY2(desk.words().contains("Some of your play is not saved\nCannot save to"), qPrintable(desk.words()));
        Desk::tap(Qt::Key_Space);
        QVERIFY(desk.window().isVisible() && !desk.showsDialog());

        QVERIFY(!desk.window().close());
        desk.click("Try again");
        QVERIFY(desk.words().contains("It still cannot be saved"));
        blocked.reset();
        desk.click("Try again");
        QVERIFY(!desk.window().isVisible());
        QCOMPARE(storedHighScores(desk.home.paths).top(longMarathon).size(), 1);
    }

    void thePlayerMayQuitAnyway()
    {
        const Desk desk;
        const BlockedData blocked(desk.home.paths);
        desk.context().notebook.savePosition({"Well", {}});
        desk.trigger("quitAction");
        QVERIFY(desk.window().isVisible());
        desk.click("Quit anyway");
        QVERIFY(!desk.window().isVisible());
    }

    void whatIsSavedElsewhereComesBackOnce()
    {
        Desk desk;
        const SavedPosition lost{"Position 1", {.heldPiece = PieceType::T}};
        const QString rescue = desk.home.folder.filePath("stick/rescue.fkrescue");
        std::optional<BlockedData> blocked(desk.home.paths);
        desk.context().notebook.savePosition(lost);
        desk.context().notebook.change([](Studies& studies) { studies.stars["hold"] = 2; });
        desk.play(GameKind::Marathon);
        desk.topOut();
        desk.waitOutMashGuard();
        Desk::type("小明");
        Desk::tap(Qt::Key_Return);
        const QList<Result> records = desk.records(longMarathon);
        QCOMPARE(records.value(0).name, "小明");
        desk.play(GameKind::Classic);
        desk.placeTidily(3);

        desk.trigger("quitAction");
        const std::string unfinished = stateOf(desk.engine().match());
        desk.click("Save elsewhere…");
        desk.chooseFile(desk.home.paths.dataFolder + "/rescue");
        QVERIFY(desk.words().contains("It cannot be saved there either"));
        desk.click("Save elsewhere…");
        desk.chooseFile(rescue);
        desk.click("Quit");
        QVERIFY(!desk.window().isVisible());

        desk.relaunch([&] { blocked.reset(); });
        QVERIFY(desk.records(longMarathon).isEmpty());
        const SavedPosition later{"Position 1", {.heldPiece = PieceType::I}};
        desk.context().notebook.savePosition(later);
        for (int times = 0; times < 2; ++times) {
            openFile(desk, rescue);
            QVERIFY2(desk.words().contains("Your play is back"), qPrintable(desk.words()));
            desk.relaunch();
            QCOMPARE(desk.records(longMarathon), records);
            QCOMPARE(storedHistory(desk.home.paths).size(), 1);
            QCOMPARE(desk.context().notebook.positions(), (QList{later, {"Position 2", lost.start}}));
            QCOMPARE(desk.context().notebook.studies().stars.value("hold"), 2);
            QCOMPARE(stateOf(desk.context().session.savedGame()->match()), unfinished);
        }
    }

#ifdef Q_OS_LINUX
    void aRescuedGameTakesThePlaceOfThePartThatWasSaved()
    {
        Desk desk(GameKind::Classic);
        const QString rescue = desk.home.folder.filePath("rescue.fkrescue");
        desk.placeTidily(2);
        std::optional<FullDisk> full(0);
        desk.placeTidily(3);
        desk.trigger("ghostAction");
        const bool ghost = desk.options().ghost;
        desk.context().session.pause();
        finishSaving(desk.context());
        Rescue unsaved{.settings = desk.context().preferences.unsavedChanges()};
        desk.context().archive.addUnsavedTo(unsaved);
        desk.relaunch([&] { full.reset(); });
        QCOMPARE(desk.context().session.savedGame()->match().game().tally().pieces, 2);
        QCOMPARE(desk.options().ghost, !ghost);

        put(rescue, unsaved.toJson());
        openFile(desk, rescue);
        QCOMPARE(desk.context().session.savedGame()->match().game().tally().pieces, 5);
        desk.relaunch();
        QCOMPARE(desk.context().session.savedGame()->match().game().tally().pieces, 5);
        QCOMPARE(filesIn(desk.home.paths.savedGames(), "*.fkreplay").size(), 1);
        QCOMPARE(desk.options().ghost, ghost);
    }
#endif

    void theSampleOpensWhole()
    {
        Desk desk;
        openFile(desk, testFilePath("samples/version-1/unsaved.fkrescue"));
        QCOMPARE(desk.records(longMarathon).value(0).name, "Ann");
        QCOMPARE(desk.context().notebook.positions().value(0).name, "Position 1");
        QCOMPARE(desk.options().name, "Ann");
        QCOMPARE(desk.context().session.savedGame()->match().setup().kind, GameKind::Practice);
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
        Desk desk;
        put(desk.home.folder.filePath("bad.fkrescue"), text);
        openFile(desk, desk.home.folder.filePath("bad.fkrescue"));
        QVERIFY2(desk.words().contains(cause), qPrintable(desk.words()));
        QVERIFY(desk.records(longMarathon).isEmpty() && desk.context().notebook.positions().isEmpty());
    }
};

FANGKUAI_TEST(QuittingTest, QApplication)
#include "QuittingTest.moc"
