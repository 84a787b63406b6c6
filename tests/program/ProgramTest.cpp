#include "data/formats/ReplayFile.h"
#include "data/storage/Archive.h"
#include "data/storage/FileLock.h"
#include "game/core/Random.h"
#include "support/Home.h"
#include "support/Stored.h"
#include "support/Suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>
#include <QThread>

#include <sys/resource.h>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

constexpr Table marathon{GameKind::Marathon, 150};

void xdotool(const QStringList& arguments)
{
    if (QProcess::execute("xdotool", arguments) != 0)
        qFatal("xdotool %s failed", qPrintable(arguments.join(' ')));
}

QStringList keys(const QString& key, int count, int millisecondsApart = 4)
{
    return QStringList{"key", "--delay", QString::number(millisecondsApart)} + QStringList(count, key);
}

/// A home that is awkward on purpose: its name is not ASCII, and the locale is C.
struct Account {
    Home place;
    QString home = place.folder.filePath("玩家 é");
    Paths paths{home + "/.config/fangkuai", home + "/.local/share/fangkuai"};

    [[nodiscard]] QProcessEnvironment environment() const
    {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "WAYLAND_DISPLAY", "QT_IM_MODULE"})
            variables.remove(name);
        variables.insert("HOME", home);
        variables.insert("XDG_RUNTIME_DIR", place.folder.path());
        variables.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        variables.insert("LC_ALL", "C");
        variables.insert("QT_FORCE_STDERR_LOGGING", "1");
        variables.insert("QT_QPA_PLATFORM", "xcb");
        variables.insert("QT_NO_XDG_DESKTOP_PORTAL", "1"); // With no bus, Qt 6.8 leaks its call to the portal.
        return variables;
    }

    [[nodiscard]] QList<Result> records(Table table) const { return storedHighScores(paths).top(table); }

    /// The one game in saved/, as far as it is written, whoever has it.
    [[nodiscard]] std::optional<Match> journaled() const
    {
        const ReplayStore folder(paths.savedGames());
        const OrFailure<Playthrough> read = readReplayFile(folder.pathOf(folder.ids().value(0)));
        const auto* playthrough = std::get_if<Playthrough>(&read);
        return playthrough != nullptr ? std::optional(playthrough->match()) : std::nullopt;
    }

    /// Presses Space until the journal of the running game \a holds. Enter ends the pause that a busy machine causes.
    [[nodiscard]] bool dropsUntil(const std::function<bool(const Match&)>& holds) const
    {
        const auto isThere = [&] {
            const std::optional<Match> match = journaled();
            return match && holds(*match);
        };
        const auto drop = [&] {
            xdotool({"key", "Return", "space"});
            return QTest::qWaitFor(isThere, 20);
        };
        return QTest::qWaitFor(drop, patience);
    }
};

/// The built program, with the keyboard.
class Running {
public:
    Running(const Account& account, const QStringList& arguments) : paths_(account.paths)
    {
        process_.setProcessEnvironment(account.environment());
        process_.start(FANGKUAI_PROGRAM, arguments);
        QString window;
        const auto isShown = [&] {
            QProcess search;
            search.start("xdotool", {"search", "--onlyvisible", "--pid", QString::number(process_.processId())});
            search.waitForFinished();
            window = search.readLine().trimmed();
            return !window.isEmpty();
        };
        if (!process_.waitForStarted() || !QTest::qWaitFor(isShown, patience))
            qFatal("no window: %s", process_.readAllStandardError().constData());
        xdotool({"windowfocus", window});
        // Shortcuts are deaf until Qt has heard of the focus.
        if (!QTest::qWaitFor([this] { return catchUp(500); }, patience))
            qFatal("the window takes no keys");
    }
    ~Running() { kill(); }
    Q_DISABLE_COPY_MOVE(Running)

    /// Waits until all keys sent so far have acted: one more changes a setting, which is saved at once.
    [[nodiscard]] bool catchUp(int timeout = patience) const
    {
        const auto saved = [this] { return IniFile::read(paths_.sharedSettings()).values["sound/muted"] == "true"; };
        const bool before = saved();
        xdotool({"key", "ctrl+u"});
        return QTest::qWaitFor([&] { return saved() != before; }, timeout);
    }

    /// Like `ulimit -f`, in bytes.
    [[nodiscard]] bool limitFileSize(rlim_t size) const
    {
        const rlimit limit{size, RLIM_INFINITY};
        return prlimit(static_cast<pid_t>(process_.processId()), RLIMIT_FSIZE, &limit, nullptr) == 0;
    }

    [[nodiscard]] bool complainsOf(const QByteArray& cause)
    {
        QByteArray said;
        return QTest::qWaitFor([&] { return (said += process_.readAllStandardError()).contains(cause); }, patience);
    }

    void kill()
    {
        process_.kill();
        process_.waitForFinished();
    }

    [[nodiscard]] bool quit()
    {
        xdotool({"key", "ctrl+q"});
        return process_.waitForFinished(patience) && process_.exitStatus() == QProcess::NormalExit
            && process_.exitCode() == 0;
    }

private:
    Paths paths_;
    QProcess process_;
};

/// What the next launch does with the files, which must give it nothing to tell.
std::optional<SavedGame> startAgain(const Account& account)
{
    std::optional<SavedGame> saved;
    Archive archive(account.paths);
    QSignalSpy notices(&archive, &Archive::notice);
    archive.findSavedGames({}, &archive, [&](const QList<SavedGame>& found) { saved = latestOf(found); });
    archive.finish();
    if (const QString said = takeMessages(notices) + archive.warning().message(); !said.isEmpty())
        QTest::qFail(qPrintable(said), __FILE__, __LINE__);
    return saved;
}

} // namespace

/// The real program on an X server of its own, with real key events.
class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("Xvfb").isEmpty() || QStandardPaths::findExecutable("xdotool").isEmpty())
            QFAIL("This test needs Xvfb and xdotool.");
        server_.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset"});
        QTRY_VERIFY_WITH_TIMEOUT(server_.canReadLine(), patience);
        qputenv("DISPLAY", ':' + server_.readLine().trimmed());
    }

    void cleanupTestCase()
    {
        server_.terminate();
        server_.waitForFinished();
    }

    void argumentsAreAnsweredWithNoDisplay_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("mention");
        QTest::newRow("help") << "--help" << 0 << "--play";
        QTest::newRow("version") << "--version" << 0 << "fangkuai ";
        QTest::newRow("unknown flag") << "--fast" << 2 << "fast";
        QTest::newRow("unknown game") << "--play chess" << 2 << "chess";
        QTest::newRow("no game") << "--play" << 2 << "--play";
        QTest::newRow("bad seed") << "--seed -3" << 2 << "-3";
        QTest::newRow("bad language") << "--language latin" << 2 << "latin";
        QTest::newRow("no name") << "--player=\u200b" << 2 << "--player";
        QTest::newRow("too long a name") << "--player 123456789012345678901" << 2 << "1 to 20 characters";
        QTest::newRow("bad port") << "--host 70000" << 2 << "70000";
        QTest::newRow("bad address") << "--join 192.168.1" << 2 << "192.168.1";
        QTest::newRow("host and join") << "--host --join localhost" << 2 << "only one";
        QTest::newRow("bad level") << "--host --computer 6" << 2 << "\"6\"";
        QTest::newRow("a computer alone") << "--computer 3" << 2 << "--host or --join";
        QTest::newRow("no such file") << "nowhere.fkreplay" << 2 << "nowhere.fkreplay";
    }

    void argumentsAreAnsweredWithNoDisplay()
    {
        QFETCH(const QString, arguments);
        QFETCH(const int, status);
        QFETCH(const QString, mention);
        const Account account;
        QProcessEnvironment environment = account.environment();
        environment.remove("DISPLAY");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(FANGKUAI_PROGRAM, arguments.split(' '));
        QVERIFY(program.waitForFinished(patience));
        QCOMPARE(program.exitCode(), status);
        QVERIFY(
            QString(status == 0 ? program.readAllStandardOutput() : program.readAllStandardError()).contains(mention));
    }

    void aGameIsKilledContinuedFinishedAndItsScoreFoundAfterARestart()
    {
        const Account account;
        {
            const Running first(account, {"--play", "marathon"});
            QVERIFY(account.dropsUntil([](const Match& match) { return match.game().tally().pieces >= 3; }));
        }
        const qint64 scoreAtKill = storedSavedGame(account.paths).value().playthrough.match().game().tally().score;
        QVERIFY(scoreAtKill > 0);

        Running second(account, {});
        xdotool(keys("Return", 1));
        // A busy machine may stall the game into a pause, which Return also ends.
        QVERIFY(QTest::qWaitFor(
            [&] {
                xdotool({"key", "Return", "space"});
                return !second.catchUp() || !account.records(marathon).isEmpty();
            },
            patience));
        QTest::qWait(1500); // The result ignores keys at first.
        xdotool({"key", "A", "d", "a", "Return"});
        QTRY_COMPARE_WITH_TIMEOUT(account.records(marathon).value(0).name, "Ada", patience);
        QVERIFY(second.quit());

        Running third(account, {});
        QVERIFY(third.quit());
        const QList<Result> records = account.records(marathon);
        QCOMPARE(records.size(), 1);
        QVERIFY(records.front().score > scoreAtKill);
    }

    void eachNamedPlayerFindsTheirOwnGameAfterAKill()
    {
        Account account;
        const Paths mothers = account.paths;
        const auto piecesOf = [](const Paths& paths) {
            return storedSavedGame(paths).value().playthrough.match().game().tally().pieces;
        };
        {
            const Running mother(account, {"--player", "Mum", "--play", "marathon"});
            QVERIFY(account.dropsUntil([](const Match& match) { return match.game().tally().pieces >= 2; }));
        }
        const int mothersPieces = piecesOf(mothers);
        {
            const Running child(account, {"--player", "../Lele", "--play", "marathon"});
            const QStringList folders = QDir(mothers.players()).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
            QCOMPARE(folders.size(), 1);
            account.paths = mothers.of(PlayerId::parse(folders.front()).value());
            QVERIFY(account.dropsUntil([](const Match& match) { return match.game().tally().pieces >= 1; }));
        }
        QVERIFY(contentsOf(account.paths.settings()).contains("name=..%2FLele"));
        QVERIFY(piecesOf(account.paths) >= 1);
        QCOMPARE(piecesOf(mothers), mothersPieces);

        Running again(account, {"--player", "MUM"});
        QVERIFY(again.quit());
        QVERIFY(contentsOf(mothers.settings()).contains("player=001\n"));
        QCOMPARE(QDir(mothers.players()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 1);
    }

    void theSystemsKeyRepeatNeverActs()
    {
        const Account account;
        Running program(account, {"--play", "practice"});
        QCOMPARE(QProcess::execute("xset", {"r", "rate", "50", "200"}), 0);
        xdotool({"keydown", "space", "sleep", "2", "keyup", "space"});
        QCOMPARE(QProcess::execute("xset", {"r", "rate"}), 0);
        QVERIFY(program.quit());
        const std::optional<SavedGame> saved = storedSavedGame(account.paths);
        QCOMPARE(saved.value().playthrough.match().game().tally().pieces, 1);
    }

    void aLimitOnFileSizeIsSurvivedAndMadeUpFor()
    {
        const Account account;
        Running program(account, {"--play", "practice"});
        QVERIFY(program.limitFileSize(1));
        xdotool(keys("space", 5));
        QVERIFY(program.complainsOf("File too large"));
        QVERIFY(program.limitFileSize(RLIM_INFINITY));
        QVERIFY(program.quit());
        QVERIFY(storedSavedGame(account.paths).value().playthrough.match().game().tally().pieces > 0);
    }

    void killingAtFortyMomentsLosesNoPieceAndCountsNoGameTwice()
    {
        Random random(2026);
        for (int round = 0; round < 40; ++round) {
            const Account account;
            const int placed = 1 + random.below(5);
            const int further = 1 + random.below(14);
            Running program(account, {"--play", "marathon"});
            QVERIFY(account.dropsUntil([&](const Match& match) { return match.game().tally().pieces >= placed; }));

            QProcess hands;
            hands.start("xdotool", keys("space", further));
            QVERIFY(hands.waitForStarted());
            QThread::usleep(random.below(120'000));
            program.kill();
            QVERIFY(hands.waitForFinished(patience));

            const std::optional<SavedGame> saved = startAgain(account);
            const QList<Result> history = storedHistory(account.paths);
            QCOMPARE(history.size(), saved ? 0 : 1);
            QCOMPARE(account.records(marathon).size(), history.size());
            QCOMPARE(filesIn(account.paths.replays(), "*.fkreplay").size(), history.size());
            QVERIFY(!saved || saved->playthrough.match().isRanked());
            QVERIFY((saved ? saved->playthrough.match().game().tally().pieces : history.front().pieces) >= placed);
        }
    }

    void killingWhileAGameIsFiledCountsItOnce_data()
    {
        QTest::addColumn<QString>("stuckAt");
        QTest::addColumn<QString>("written");
        QTest::newRow("before the score") << "scores.ini"
                                          << "replays";
        QTest::newRow("before the history") << "history.ini"
                                            << "scores.ini";
    }

    void killingWhileAGameIsFiledCountsItOnce()
    {
        QFETCH(const QString, stuckAt);
        QFETCH(const QString, written);
        const Account account;
        const QDir data(account.paths.dataFolder);
        {
            Running program(account, {"--play", "marathon"});
            // While the lock is ours the filing cannot get past that file, so the kill is sure to meet it.
            const FileLock guard(data.filePath(stuckAt));
            QVERIFY(account.dropsUntil(&Match::isOver));
            QTRY_VERIFY_WITH_TIMEOUT(data.exists(written), patience);
            program.kill();
        }
        QVERIFY(!data.exists(stuckAt));
        const qint64 score = account.journaled().value().game().tally().score;

        QVERIFY(!startAgain(account));
        for (const QList<Result>& results : {storedHistory(account.paths), account.records(marathon)}) {
            QCOMPARE(results.size(), 1);
            QCOMPARE(results.front().score, score);
        }
        QCOMPARE(filesIn(account.paths.replays(), "*.fkreplay").size(), 1);
        QCOMPARE(filesIn(account.paths.savedGames()), QStringList());
    }

private:
    QProcess server_;
};

FANGKUAI_TEST(ProgramTest, QCoreApplication)
#include "ProgramTest.moc"
