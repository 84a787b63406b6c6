#include "ai/bot/PerfectClears.h"
#include "ai/bot/Sparring.h"
#include "ai/moves/Route.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::bot;
using namespace fangkuai::test;

/// The computer follows the rules of the game at hand.
class LeaguePlayTest : public QObject {
    Q_OBJECT

private slots:
    void inAMatchItFlipsSpinsOtherPiecesAndSurges()
    {
        Skill skill = skillAtSpeed(3);
        skill.search.nodes = 2'000;
        const Player player = Player::withSkill(skill, Aim::Attack);
        Setup setup = Setup::of(GameKind::Versus, 3);
        setup.rules = rulesets::league;
        Playthrough played(setup);
        playInTime(played, {player, player}, afterPieces(400));

        int flips = 0;
        int otherSpins = 0;
        int surges = 0;
        Match again(setup);
        for (const Entry& entry : played.replay().log) {
            play(again, entry);
            flips += entry.what == decltype(entry.what)(KeyChange{KeyChange::Kind::Press, Action::Flip}) ? 1 : 0;
            for (const Event& event : again.takeEvents()) {
                const Lock& lock = event.lock;
                otherSpins +=
                    lock.clear.rows > 0 && lock.clear.spin != Spin::None && lock.piece.type != PieceType::T ? 1 : 0;
                surges += lock.surge > 0 ? 1 : 0;
            }
        }
        QCOMPARE_GT(flips, 10);
        QCOMPARE_GT(otherSpins, 10);
        QCOMPARE_GT(surges, 0);
    }

    void onlyLeagueRoutesFlip()
    {
        for (const Rules* rules : {&modernRules(), &leagueRules()}) {
            const Position position = Position::of(gameOf(*rules, "T")).value();
            const Placement upsideDown{rules->landed({}, rules->spawned(PieceType::T, 2))};
            const std::vector<KeyUse> keys = keysOf(findRoute(position, {upsideDown}).value());
            QCOMPARE(std::ranges::count(keys, Action::Flip, &KeyUse::action), rules->expectsFlips ? 1 : 0);
        }
    }

    /// The solver's plan says which moves are spins, and in League this S is one.
    void aPerfectClearIsPlannedByTheRulesAtHand()
    {
        for (const Rules* rules : {&modernRules(), &leagueRules()}) {
            Game game = gameOf(*rules, "S", {"XXXXX..XXX", "XXXX..XXXX"});
            const std::vector<Plan> plans = perfectClearInSight(Position::of(game).value(), Aim::Attack, {});
            QCOMPARE(plans.size(), 1U);
            QCOMPARE(plans.front().placement.spin, rules == &leagueRules() ? Spin::Mini : Spin::None);
            QVERIFY(carryOut(game, plans.front()).value().clear.perfect);
        }
    }

    void itPlaysWithoutPreviewsOrAHold()
    {
        Game game = calmGame(*RuleSet{RuleSet::Base::League, 5, true}, 1);
        QVERIFY(game.previews().empty() && !game.canHold());
        playAlone(game, Evaluation(Aim::StackCleanly), {.nodes = 300}, 100);
        QCOMPARE(game.tally().pieces, 100);
    }
};

FANGKUAI_TEST(LeaguePlayTest, QCoreApplication)
#include "LeaguePlayTest.moc"
