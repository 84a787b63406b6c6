#include "bot/Person.h"
#include "storage/Awards.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;

class PersonTest : public QObject {
    Q_OBJECT

private slots:
    /// Versus takes too long for a test, and a beginner seldom finishes any Dig but the shortest.
    void aBeginnersFirstThreeTriesEarnBronzeAndNoMore()
    {
        for (const Table table : Table::all()) {
            if (table.kind == GameKind::Versus || (table.kind == GameKind::Dig && table.variant > 5))
                continue;
            std::optional<Medal> best;
            for (const std::uint64_t seed : {101, 102, 103}) {
                Setup setup = Setup::of(table.kind, seed);
                setup.variant = table.variant;
                best = std::max(best, medalOf(Result::of(playedBy(beginnerAbilities, setup), {}, {})));
            }
            QVERIFY2(best == Medal::Bronze, infoOf(table.kind).name.data());
        }
    }

    void gravityOvertakesABeginner()
    {
        Setup setup = Setup::of(GameKind::Marathon, 1);
        setup.level = setup.info().levels.most;
        const Match match = playedBy(beginnerAbilities, setup);
        QCOMPARE(match.outcome(), Match::Outcome::Lost);
        QCOMPARE_LT(match.progress(), 5);
    }

    void whoeverOutlastsTheSittingEndsTheGame()
    {
        const Match match = playedBy(regularAbilities, Setup::of(GameKind::Basic, 1));
        QCOMPARE(match.outcome(), Match::Outcome::Resigned);
        QCOMPARE(std::chrono::floor<std::chrono::minutes>(match.now()), sitting);
    }
};

QTEST_GUILESS_MAIN(PersonTest)
#include "PersonTest.moc"
