#include "data/content/OpenerBook.h"
#include "data/formats/ReplayFile.h"
#include "data/storage/Preferences.h"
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
    explicit Run(const Home& home) : preferences(home.paths), archive(home.paths) {}

    /// A Marathon of one piece. Returns its id.
    QString playBriefly()
    {
        session.play(GameKind::Marathon);
        clock.runCountdown(engine);
        engine.press(Action::Drop);
        engine.release(Action::Drop);
        session.endGame();
        return results.last().first().value<Result>().id;
    }

    /// Returns the ids of the games that were examined since the last call, in order.
    QStringList examineAll()
    {
        backgroundReview.start();
        archive.finish();
        if (!QTest::qWaitFor([this] { return backgroundReview.isIdle(); }, 60'000))
            qFatal("the examiner never finishes");
        archive.finish();
        return takeMessages(examined).split('\n', Qt::SkipEmptyParts);
    }

    ManualClock clock;
    Preferences preferences;
    Archive archive;
    Session session{preferences, archive, clock};
    BackgroundReview& backgroundReview = session.backgroundReview();
    GameEngine& engine = *session.findChild<GameEngine*>();
    QSignalSpy results{&session, &Session::finished};
    QSignalSpy examined{&backgroundReview, &BackgroundReview::examined};
};

} // namespace

class BackgroundReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishedGameIsReviewedAndItsVerdictStored()
    {
        const Home home;
        Run run(home);
        const QSignalSpy examined(&run.backgroundReview, &BackgroundReview::examined);
        run.backgroundReview.start();
        const QString id = run.playBriefly();
        QVERIFY(run.backgroundReview.isWaiting(id));
        QCOMPARE(run.examineAll(), QStringList{id});

        const auto expected = coach::reviewOf(run.engine.playthrough().replay(), content::openerIndex());
        QVERIFY(examined.first().last().value<coach::Review>() == expected);
        const Result stored = storedHistory(home.paths).first();
        QVERIFY(stored.review == expected->summary);
        QCOMPARE(stored.keys, 1);
        QCOMPARE(stored.finesseFaults, 0);
    }

    void aWatchedGameIsNotExamined()
    {
        const Home home;
        Run run(home);
        // Only a match over the network is recorded when the computer plays it.
        Setup setup = Setup::ofVariant(GameKind::Versus, Variant::twoPeople);
        setup.seating.occupants = {{{Occupant::Kind::Computer, 1}, {Occupant::Kind::Remote}}};
        setup.linked = true;
        run.engine.startDuet(setup, {});
        run.engine.submit(Resign{}, Seat::First);
        QVERIFY(!run.results.first().first().value<Result>().id.isEmpty());
        QCOMPARE(run.examineAll(), QStringList());
    }

    void theNewestComesFirstAndOnlySoManyWait()
    {
        const Home home;
        Run run(home);
        run.backgroundReview.start();
        QStringList newestFirst;
        for (int game = 0; game < BackgroundReview::mostWaiting + 2; ++game)
            newestFirst.prepend(run.playBriefly());
        QCOMPARE(run.examineAll(), newestFirst.first(BackgroundReview::mostWaiting));
    }

    void theNextRunTakesUpWhatQuittingCutShort()
    {
        const Home home;
        QStringList ids;
        {
            Run run(home);
            run.playBriefly();
            run.examineAll();
            ids = {run.playBriefly(), run.playBriefly(), run.playBriefly(), run.playBriefly()};
            run.archive.finish();
            QVERIFY(QFile::remove(run.archive.replayPath(ids[1])));
            put(run.archive.replayPath(ids[2]), "damaged");
        }
        QCOMPARE(Run(home).examineAll(), (QStringList{ids[3], ids[0]}));
        QCOMPARE(Run(home).examineAll(), QStringList());
    }
};

FANGKUAI_TEST(BackgroundReviewTest, QCoreApplication)
#include "BackgroundReviewTest.moc"
