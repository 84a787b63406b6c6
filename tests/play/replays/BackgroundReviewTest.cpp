#include "play/replays/BackgroundReview.h"
#include "data/content/OpenerBook.h"
#include "data/formats/ReplayFile.h"
#include "data/storage/Preferences.h"
#include "play/replays/ReviewRunner.h"
#include "play/session/Session.h"
#include "support/Home.h"
#include "support/ManualClock.h"
#include "support/Stored.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// One run of the program.
struct Run {
    explicit Run(const Home& home) : preferences(home.paths), archive(home.paths)
    {
        QObject::connect(&session, &Session::finished,
                         [this](const Result& result) { backgroundReview.noteGame(result.id, engine.playthrough()); });
    }

    /// A Marathon of one piece. Returns its id.
    QString playBriefly()
    {
        session.play(session.setupFor(GameKind::Marathon));
        clock.runCountdown(engine);
        engine.press(Action::Drop);
        engine.release(Action::Drop);
        session.endGame();
        return results.last().first().value<Result>().id;
    }

    /// Returns the ids of the games that were reviewed since the last call, in order.
    QStringList reviewAll()
    {
        backgroundReview.start();
        archive.finish();
        if (!QTest::qWaitFor([this] { return backgroundReview.isIdle(); }, 60'000))
            qFatal("the review never finishes");
        archive.finish();
        return takeMessages(reviewed).split('\n', Qt::SkipEmptyParts);
    }

    ManualClock clock;
    Preferences preferences;
    Archive archive;
    Session session{preferences, archive, clock};
    BackgroundReview backgroundReview{archive};
    GameEngine& engine = *session.findChild<GameEngine*>();
    QSignalSpy results{&session, &Session::finished};
    QSignalSpy reviewed{&backgroundReview, &BackgroundReview::reviewed};
};

} // namespace

class BackgroundReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishedGameIsReviewedAndItsVerdictStored()
    {
        const Home home;
        Run run(home);
        const QSignalSpy reviewed(&run.backgroundReview, &BackgroundReview::reviewed);
        run.backgroundReview.start();
        const QString id = run.playBriefly();
        QVERIFY(run.backgroundReview.isWaiting(id));
        QCOMPARE(run.reviewAll(), QStringList{id});

        const auto expected = coach::reviewOf(run.engine.playthrough().replay(), content::openerIndex());
        QVERIFY(reviewed.first().last().value<coach::Review>() == expected);
        const Result stored = storedHistory(home.paths).first();
        QVERIFY(stored.review == expected->summary);
        QCOMPARE(stored.keys, 1);
        QCOMPARE(stored.finesseFaults, 0);
    }

    void theLatestGamesReviewIsKeptForTheViewer()
    {
        const Home home;
        Run run(home);
        run.playBriefly();
        const Replay earlier = run.engine.playthrough().replay();
        run.playBriefly();
        Replay latest = run.engine.playthrough().replay();
        QVERIFY(!run.backgroundReview.keptReviewOf(latest));
        QCOMPARE(run.reviewAll().size(), 2);
        QVERIFY(!run.backgroundReview.keptReviewOf(earlier));
        const auto kept = run.backgroundReview.keptReviewOf(latest);
        QVERIFY(kept && *kept == coach::reviewOf(latest, content::openerIndex()));

        ReviewRunner runner;
        const QSignalSpy progress(&runner, &ReviewRunner::progressed);
        QSignalSpy finished(&runner, &ReviewRunner::finished);
        runner.start(latest, kept);
        QVERIFY(finished.wait(60'000));
        QVERIFY(finished.first().first().value<coach::Review>() == *kept);
        QVERIFY(progress.isEmpty());

        latest.setup.seating.viewpoint = Seat::Second;
        QVERIFY(!run.backgroundReview.keptReviewOf(latest));
    }

    void aWatchedGameIsNotReviewed()
    {
        const Home home;
        Run run(home);
        // Only a match over the network is recorded when the computer plays it.
        Setup setup = Setup::ofVariant(GameKind::Versus, Variant::twoPeople);
        setup.seating.occupants = {{{Occupant::Kind::Computer, Animal::Goat}, {Occupant::Kind::Remote}}};
        setup.linked = true;
        run.engine.startDuet(setup, {});
        run.engine.submit(Resign{}, Seat::First);
        QVERIFY(!run.results.first().first().value<Result>().id.isEmpty());
        QCOMPARE(run.reviewAll(), QStringList());
    }

    void theNewestComesFirstAndOnlySoManyWait()
    {
        const Home home;
        Run run(home);
        run.backgroundReview.start();
        QStringList newestFirst;
        for (int game = 0; game < BackgroundReview::mostWaiting + 2; ++game)
            newestFirst.prepend(run.playBriefly());
        QCOMPARE(run.reviewAll(), newestFirst.first(BackgroundReview::mostWaiting));
    }

    void theNextRunTakesUpWhatQuittingCutShort()
    {
        const Home home;
        QStringList ids;
        {
            Run run(home);
            run.playBriefly();
            run.reviewAll();
            ids = {run.playBriefly(), run.playBriefly(), run.playBriefly(), run.playBriefly()};
            run.archive.finish();
            QVERIFY(QFile::remove(run.archive.replayPath(ids[1])));
            put(run.archive.replayPath(ids[2]), "damaged");
        }
        QCOMPARE(Run(home).reviewAll(), (QStringList{ids[3], ids[0]}));
        QCOMPARE(Run(home).reviewAll(), QStringList());
    }
};

FANGKUAI_TEST(BackgroundReviewTest, QCoreApplication)
#include "BackgroundReviewTest.moc"
