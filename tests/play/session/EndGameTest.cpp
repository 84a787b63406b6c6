#include "data/formats/ReplayFile.h"
#include "data/storage/Preferences.h"
#include "game/replay/ReplayCursor.h"
#include "play/session/Session.h"
#include "support/Home.h"
#include "support/ManualClock.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/State.h"
#include "support/Stored.h"
#include "support/Suite.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using State = GameEngine::State;

namespace {

/// A session with folders of its own, on a clock that the test moves.
struct Sitting {
    /// In Modern, a hard drop scores.
    void playAndScore(GameKind kind)
    {
        session.play(session.setupFor(kind));
        clock.runCountdown(engine);
        engine.press(Action::Drop);
        engine.release(Action::Drop);
        clock.run(engine, 250ms);
    }

    [[nodiscard]] Result result() const { return results.last().first().value<Result>(); }

    Home home;
    ManualClock clock;
    Preferences preferences{home.paths};
    Archive archive{home.paths};
    Session session{preferences, archive, clock};
    GameEngine& engine = *session.findChild<GameEngine*>();
    QSignalSpy gameOvers{&engine, &GameEngine::gameOver};
    QSignalSpy results{&session, &Session::finished};
};

} // namespace

class EndGameTest : public QObject {
    Q_OBJECT

private slots:
    void anEndedGameIsFiledLikeAnyOther_data()
    {
        QTest::addColumn<State>("from");
        QTest::newRow("running") << State::Running;
        QTest::newRow("paused") << State::Paused;
        QTest::newRow("counting down") << State::Countdown;
    }

    void anEndedGameIsFiledLikeAnyOther()
    {
        QFETCH(State, from);
        Sitting sitting;
        sitting.playAndScore(GameKind::Marathon);
        sitting.engine.press(Action::Left);
        if (from != State::Running)
            sitting.session.pauseControl().pause();
        if (from == State::Countdown)
            sitting.session.pauseControl().resume();
        QCOMPARE(sitting.engine.state(), from);
        const qint64 score = sitting.engine.match().game().tally().score;

        sitting.session.endGame();
        sitting.session.endGame();
        sitting.clock.runCountdown(sitting.engine);
        QCOMPARE(sitting.engine.state(), State::Over);
        QCOMPARE(sitting.engine.match().outcome(), Outcome::Resigned);
        QCOMPARE(sitting.gameOvers.size(), 1);
        QCOMPARE(sitting.results.size(), 1);
        const Result result = sitting.result();
        QVERIFY(result.ranked && !result.completed);
        QCOMPARE(result.score, score);

        sitting.session.leave();
        sitting.archive.finish();
        const Paths& paths = sitting.home.paths;
        QCOMPARE(storedHighScores(paths).best(result.table), result);
        QCOMPARE(storedHistory(paths), QList{result});
        QCOMPARE(filesIn(paths.savedGames()), QStringList());
        QVERIFY(sitting.session.savedGame() == nullptr);

        const auto read = readReplayFile(sitting.archive.replayPath(result.id));
        QVERIFY(std::holds_alternative<Playthrough>(read));
        ReplayCursor replayCursor(std::get<Playthrough>(read).replay());
        QCOMPARE(replayCursor.replay(), sitting.engine.playthrough().replay());
        QVERIFY(replayCursor.replay().isFinished());
        replayCursor.seek(replayCursor.length());
        QCOMPARE(stateOf(replayCursor.match()), stateOf(sitting.engine.match()));
    }

    void onlyAPersonsScoreCanBeKept()
    {
        Sitting sitting;
        QVERIFY(!sitting.session.offersEnding());
        sitting.session.play(sitting.session.setupFor(GameKind::Marathon));
        QVERIFY(!sitting.session.offersEnding());
        sitting.session.endGame();
        QVERIFY(sitting.engine.isUnderway());

        for (const GameKind kind : {GameKind::Sprint, GameKind::Dig, GameKind::Versus, GameKind::Practice}) {
            sitting.playAndScore(kind);
            QCOMPARE_GT(sitting.engine.match().game().tally().score, 0);
            QVERIFY(!sitting.session.offersEnding());
        }
        sitting.playAndScore(GameKind::Ultra);
        QVERIFY(sitting.session.offersEnding());
        sitting.session.leave();
        QVERIFY(!sitting.session.offersEnding());

        sitting.session.watch(GameKind::Marathon);
        sitting.engine.press(Action::Drop);
        QCOMPARE_GT(sitting.engine.match().game().tally().score, 0);
        QVERIFY(!sitting.session.offersEnding());
    }

    void aSavedGameCanBeEndedWithoutPlayingOn()
    {
        Sitting sitting;
        sitting.playAndScore(GameKind::Ultra);
        sitting.session.leave();
        sitting.session.continueGame({GameKind::Ultra});
        sitting.session.endGame();
        sitting.archive.finish();
        QCOMPARE(sitting.results.size(), 1);
        QCOMPARE(storedHistory(sitting.home.paths), QList{sitting.result()});
        QCOMPARE(filesIn(sitting.home.paths.savedGames()), QStringList());
    }

    void takenOverItGoesOnUnrankedAndCanBeEndedAgain()
    {
        Sitting sitting;
        sitting.playAndScore(GameKind::Marathon);
        sitting.session.endGame();
        const Result first = sitting.result();

        const Replay replay = sitting.engine.playthrough().replay();
        sitting.session.takeOver(Playthrough::takeOver(replay, replay.length()));
        QVERIFY(sitting.session.offersEnding());
        sitting.session.endGame();
        sitting.archive.finish();
        QCOMPARE(sitting.results.size(), 2);
        QVERIFY(!sitting.result().ranked);
        QCOMPARE(sitting.result().score, first.score);
        QCOMPARE(storedHighScores(sitting.home.paths).top(first.table), QList{first});
    }

    void aJournalThatACrashLeftBehindIsFiledAndNotContinued_data()
    {
        QTest::addColumn<QByteArray>("journal");
        Playthrough played(Setup::of(GameKind::Marathon));
        playTidily(played, 3);
        played.apply(Seat::First, Resign{});
        const QByteArray text = replayText(played.replay());
        QTest::newRow("whole") << text;
        QTest::newRow("cut before its last check") << text.first(text.lastIndexOf("0 end"));
    }

    void aJournalThatACrashLeftBehindIsFiledAndNotContinued()
    {
        QFETCH(QByteArray, journal);
        Sitting sitting;
        put(sitting.home.paths.savedGames() + "/a.fkreplay", journal);
        sitting.session.leave();
        sitting.archive.finish();
        QVERIFY(sitting.session.savedGame() == nullptr);
        QCOMPARE(storedHighScores(sitting.home.paths).placeOf("a"), 1);
        QCOMPARE(filesIn(sitting.home.paths.savedGames()), QStringList());
    }
};

FANGKUAI_TEST(EndGameTest, QCoreApplication)
#include "EndGameTest.moc"
