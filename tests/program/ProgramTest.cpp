#include "core/Random.h"
#include "storage/Archive.h"
#include "storage/Preferences.h"
#include "support/Home.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>
#include <QThread>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

constexpr int patience = 60'000;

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
struct Player {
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
        variables.insert("QT_QPA_PLATFORM", "xcb");
        return variables;
    }

    [[nodiscard]] QList<Result> records(Table table) const
    {
        HighScores scores(paths);
        scores.reload();
        return scores.top(table);
    }
};

/// The built program, with the keyboard.
class Running {
public:
    Running(const Player& player, const QStringList& arguments) : paths_(player.paths)
    {
        process_.setProcessEnvironment(player.environment());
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
        const auto saved = [this] { return QFile::exists(paths_.settings()) ? contentsOf(paths_.settings()) : ""; };
        const QByteArray before = saved();
        xdotool({"key", "ctrl+g"});
        return QTest::qWaitFor([&] { return saved() != before; }, timeout);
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
        QTest::newRow("bad language") << "--language fr" << 2 << "fr";
        QTest::newRow("no such file") << "nowhere.fkreplay" << 2 << "nowhere.fkreplay";
    }

    void argumentsAreAnsweredWithNoDisplay()
    {
        QFETCH(const QString, arguments);
        QFETCH(const int, status);
        QFETCH(const QString, mention);
        const Player player;
        QProcessEnvironment environment = player.environment();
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
        const Table marathon{GameKind::Marathon, 150};
        const Player player;
        {
            const Running first(player, {"--play", "marathon"});
            xdotool(keys("space", 3));
            QVERIFY(first.catchUp());
        }
        const qint64 scoreAtKill =
            Archive(player.paths).claimSavedGame({}).value().playthrough.match().game().tally().score;
        QVERIFY(scoreAtKill > 0);

        Running second(player, {});
        xdotool(keys("Return", 1));
        // A busy machine may stall the game into a pause, which Return also ends.
        QVERIFY(QTest::qWaitFor(
            [&] {
                xdotool({"key", "Return", "space"});
                return !second.catchUp() || !player.records(marathon).isEmpty();
            },
            patience));
        QTest::qWait(1500); // The result ignores keys at first.
        xdotool({"key", "A", "d", "a", "Return"});
        QTRY_COMPARE_WITH_TIMEOUT(player.records(marathon).value(0).name, "Ada", patience);
        QVERIFY(second.quit());

        Running third(player, {});
        QVERIFY(third.quit());
        const QList<Result> records = player.records(marathon);
        QCOMPARE(records.size(), 1);
        QVERIFY(records.front().score > scoreAtKill);
    }

    void theSystemsKeyRepeatNeverActs()
    {
        const Player player;
        Running program(player, {"--play", "practice"});
        QCOMPARE(QProcess::execute("xset", {"r", "rate", "50", "200"}), 0);
        xdotool({"keydown", "space", "sleep", "2", "keyup", "space"});
        QCOMPARE(QProcess::execute("xset", {"r", "rate"}), 0);
        QVERIFY(program.quit());
        const std::optional<SavedGame> saved = Archive(player.paths).claimSavedGame({});
        QCOMPARE(saved.value().playthrough.match().game().tally().pieces, 1);
    }

    void killingAtFiftyMomentsLosesNoPieceAndCountsNoGameTwice()
    {
        Random random(2026);
        int finished = 0;
        constexpr int kills = 50;
        for (int round = 0; round < kills; ++round) {
            const Player player;
            const int placed = 1 + random.below(7);
            const int further = random.below(14);
            Running program(player, {"--play", "marathon"});
            xdotool(keys("space", placed));
            QVERIFY(program.catchUp());

            // Enough drops, in some rounds, for the kill to fall while the game is being filed.
            QProcess hands;
            hands.start("xdotool", keys("space", further + 1));
            QVERIFY(hands.waitForStarted());
            QThread::usleep(random.below(120'000));
            program.kill();
            QVERIFY(hands.waitForFinished(patience));

            Archive archive(player.paths);
            QSignalSpy problems(&archive, &Archive::problem);
            const std::optional<SavedGame> saved = archive.claimSavedGame({});
            const QList<Result> history = archive.history().results();
            QCOMPARE(takeMessages(problems), "");
            QCOMPARE(history.size(), saved ? 0 : 1);
            QCOMPARE(player.records({GameKind::Marathon, 150}).size(), history.size());
            QCOMPARE(archive.replays().ids().size(), history.size());
            QVERIFY(!saved || saved->playthrough.match().isRanked());
            const auto kept = saved ? saved->playthrough.match().game().tally().pieces : history.front().pieces;
            QVERIFY2(kept >= placed, "a piece was lost, or a stall paused the game before it was dropped");
            finished += saved ? 0 : 1;
        }
        qInfo("%d of %d games had ended before the kill", finished, kills);
    }

private:
    QProcess server_;
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "ProgramTest.moc"
