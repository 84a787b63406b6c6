#include "support/Suite.h"
#include "walk/SlowDisk.h"
#include "walk/Walker.h"

using namespace fangkuai::test;

// A seed fixes the walker's choices. The pieces, the computer's timing and the loopback still vary from run to run, so
// a failure prints the steps that led to it. FANGKUAI_WALKS=500 takes that many walks.

class RandomWalkTest : public QObject {
    Q_OBJECT

    int gamesFinished_ = 0;
    int networkMatches_ = 0;

private slots:
    void theInvariantsHoldAtEveryStep_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(12, qEnvironmentVariableIntValue("FANGKUAI_WALKS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void theInvariantsHoldAtEveryStep()
    {
        QFETCH(const int, seed);
        Walker walker(seed);
        const QStringList& breaches = walker.witness().breaches();
        for (int step = 0; step < 250 && breaches.isEmpty(); ++step)
            walker.step();
        if (breaches.isEmpty())
            walker.finish();
        // The trail is not logged through Qt, whose test library drops all messages after the first 2,000.
        if (!breaches.isEmpty())
            QTextStream(stdout) << "The steps:\n" << walker.trail().join('\n') << '\n';
        QVERIFY2(breaches.isEmpty(), qPrintable("It must hold that " + breaches.join(", and that ")));
        gamesFinished_ += walker.witness().gamesFinished();
        networkMatches_ += walker.networkMatches();
    }

    /// A walk that got stuck in one dialog would check nothing.
    void theWalksWentFarEnough() const
    {
        qInfo("%d games finished, %d network matches begun", gamesFinished_, networkMatches_);
        QCOMPARE_GT(gamesFinished_, 0);
        QCOMPARE_GT(networkMatches_, 0);
    }
};

FANGKUAI_TEST(RandomWalkTest, SlowDisk)
#include "RandomWalkTest.moc"
