#include "ai/exercises/Rating.h"
#include "support/Suite.h"

#include "ai/exercises/Puzzle.h"

#include <QTest>

#include <cmath>

using namespace fangkuai;
using namespace fangkuai::exercises;

namespace {

/// Solves puzzles of level \a even half of the time. The odds fall sixfold with each level, which is not quite what
/// the rating assumes.
struct Player {
    double even = 1;
    Rating rating{};
    Random random{1};

    /// Returns the mean level.
    double play(int puzzles)
    {
        int levels = 0;
        for (int puzzle = 0; puzzle < puzzles; ++puzzle) {
            const int level = rating.nextLevel(random);
            rating = rating.after(level, random.below(1000) < 1000 / (1 + std::pow(6, level - even)));
            levels += level;
        }
        return static_cast<double>(levels) / puzzles;
    }
};

} // namespace

class RatingTest : public QObject {
    Q_OBJECT

private slots:
    void aNewcomerStartsWithTheFirstLevel()
    {
        Random random(1);
        for (int time = 0; time < 100; ++time)
            QCOMPARE(Rating().nextLevel(random), 1);
    }

    void playersSolveAboutSevenInTen()
    {
        for (const double even : {1.6, 2.0, 2.8, 3.5, 4.3, 5.0}) {
            Player player{even};
            player.play(30);
            const int solvedBefore = player.rating.solved;
            const double level = player.play(2000);
            const double share = (player.rating.solved - solvedBefore) / 2000.0;
            qInfo("even at level %.1f: solves %.2f at a mean level of %.2f", even, share, level);
            QVERIFY(share > 0.66 && share < 0.74);
            QVERIFY(level < even && level > even - 1);
        }
    }

    void theWeakestAndTheStrongestStayAtTheEnds()
    {
        Player weak{-1};
        QVERIFY(weak.play(500) < 1.02);
        Player strong{9};
        strong.play(20);
        QVERIFY(strong.play(500) > 4.9);
    }

    void itMovesFastAtFirstAndThenSteadily()
    {
        QCOMPARE(Rating().after(1, true), (Rating{886, 1, 1}));
        QCOMPARE(Rating().after(1, false), (Rating{800, 1, 0}));
        QCOMPARE((Rating{800, 9, 0}.after(1, false)), (Rating{800, 10, 0}));
        QCOMPARE((Rating{800, 10, 0}.after(1, false)), (Rating{698, 11, 0}));
        QCOMPARE((Rating{800, 100, 70}.after(1, true)), (Rating{814, 101, 71}));
        QCOMPARE((Rating{800, 100, 70}.after(5, true)), (Rating{840, 101, 71}));
    }

    void itStaysInRangeWhateverAFileSays()
    {
        constexpr int most = std::numeric_limits<int>::max();
        QCOMPARE((Rating{most, most, most}.after(5, true)), (Rating{Rating::range.most, most, most}));
        QCOMPARE((Rating{-most, 0, 0}.after(1, false)), (Rating{Rating::range.least, 1, 0}));
        Random random(1);
        QCOMPARE(Rating{most}.nextLevel(random), puzzleLevels.most);
        QCOMPARE(Rating{-most}.nextLevel(random), puzzleLevels.least);
    }
};

FANGKUAI_TEST(RatingTest, QCoreApplication)
#include "RatingTest.moc"
