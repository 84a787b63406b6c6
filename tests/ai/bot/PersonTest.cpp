#include "ai/bot/Person.h"
#include "data/profile/Awards.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;

class PersonTest : public QObject {
    Q_OBJECT

private slots:
    void aBeginnerLosesToTheThirdLevel()
    {
        const Match match = playedBy(beginnerAbilities, Setup::ofVariant(GameKind::Versus, 3, 1));
        QCOMPARE(match.roundsWon(Seat::First), 0);
        QCOMPARE(match.roundsWon(Seat::Second), 3);
    }

    /// Versus takes too long for a test, and a beginner seldom finishes any Dig but the shortest.
    void aBeginnersFirstMedalIsBronzeAndTakesAtMostThreeTries()
    {
        for (const Table table : Table::all()) {
            if (table.kind == GameKind::Versus || (table.kind == GameKind::Dig && table.variant > 5))
                continue;
            std::optional<Medal> first;
            for (std::uint64_t seed = 101; seed <= 103 && !first; ++seed) {
                const Setup setup = Setup::ofVariant(table.kind, table.variant, seed);
                first = medalOf(Result::of(playedBy(beginnerAbilities, setup), {}, {}));
            }
            QVERIFY2(first == Medal::Bronze, infoOf(table.kind).name.data());
        }
    }

    void gravityOvertakesABeginner()
    {
        Setup setup = Setup::of(GameKind::Marathon, 1);
        setup.level = setup.info().levels.most;
        const Match match = playedBy(beginnerAbilities, setup);
        QCOMPARE(match.outcome(), Outcome::Lost);
        QCOMPARE_LT(match.progress().done, 5);
    }

    void whoeverOutlastsTheSittingEndsTheGame()
    {
        const Match match = playedBy(regularAbilities, Setup::of(GameKind::Basic, 1));
        QCOMPARE(match.outcome(), Outcome::Resigned);
        QCOMPARE(std::chrono::floor<std::chrono::minutes>(match.now()), sitting);
    }
};

FANGKUAI_TEST(PersonTest, QCoreApplication)
#include "PersonTest.moc"
