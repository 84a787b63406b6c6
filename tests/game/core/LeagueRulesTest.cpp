#include "game/core/Finesse.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

const Rows sSlot{"XXXXX..XX.", "XXXX..XXXX"};
constexpr auto spinTheS = "rotate down*22 rotate drop";
constexpr auto clearFour = "rotate right*5 drop";

Rows wellOf(const std::string& row)
{
    Rows rows = repeated(row, 4);
    rows.emplace_back(".XXXXXXXXX");
    return rows;
}

/// Returns the rows that \a clears send in all, one after another.
int attackOf(const Rules& rules, const std::vector<Clear>& clears, Duration time = {})
{
    Chain chain;
    int rows = 0;
    for (const Clear& each : clears) {
        const int difficultBefore = chain.difficultInARow;
        const Clear clear = rules.scoring.judge(chain, each.rows, each.spin, each.perfect);
        rows += rules.scoring.attackOf({clear, difficultBefore, false, time}).total();
    }
    return rows;
}

} // namespace

class LeagueRulesTest : public QObject {
    Q_OBJECT

private slots:
    void everyRuleSetIsSpelledAndFoundAgain()
    {
        for (const Rules* rules : allRules()) {
            QCOMPARE(&*rules->set, rules);
            QCOMPARE(ruleSetSpelled(rules->name), rules->set);
        }
        const RuleSet narrow{RuleSet::Base::League, 4, true};
        QCOMPARE(spellingOf(narrow), "league/previews-1/no-hold");
        QCOMPARE(ruleSetSpelled(spellingOf(narrow)), narrow);
        QCOMPARE(narrow->dealing.previews, 1);
        QVERIFY(!narrow->allows(Action::Hold));
        for (const char* word : {"", "League", "league/", "league/previews-5", "league/previews-6", "classic/no-hold"})
            QVERIFY2(!ruleSetSpelled(word), word);
    }

    void theKicksOfTheIAreThoseOfSrsPlus()
    {
        const auto kicks = [](int from, int to) { return leagueRules().orientation(PieceType::I, from).kicks[to]; };
        QVERIFY((kicks(0, 1) == Kicks{{0, 0}, {1, 0}, {-2, 0}, {-2, -1}, {1, 2}}));
        QVERIFY((kicks(0, 3) == Kicks{{0, 0}, {-1, 0}, {2, 0}, {2, -1}, {-1, 2}}));
        QVERIFY((kicks(3, 0) == Kicks{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}));
        QVERIFY((kicks(3, 2) == Kicks{{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}}));
        QVERIFY((kicks(2, 3) == Kicks{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}));
    }

    void theFewestKeysLandWhereTheySayUnderTheseKicks()
    {
        for (const int turns : {0, 1}) {
            for (int x = -2; x < Board::width; ++x) {
                const Piece target = Piece{PieceType::I, turns, {x, 10}};
                if (!leagueRules().fits({}, target))
                    continue;
                Game game = gameOf(leagueRules(), "I");
                for (const KeyUse key : shortestKeys(leagueRules(), target)) {
                    const std::string name(nameOf(key.action));
                    play(game, key.isHeld ? '+' + name + " wait:600 -" + name : name);
                }
                play(game, "drop");
                const Lock lock = lastLock(game);
                QCOMPARE(game.rules().cells(lock.piece), game.rules().cells(game.rules().landed({}, target)));
                QVERIFY(!lock.finesseFault);
            }
        }
    }

    void aPieceThatIsStuckAfterATurnIsAMini()
    {
        for (const Rules* rules : {&modernRules(), &chainedLeagueRules(), &leagueRules()}) {
            Game game = gameOf(*rules, "S", sSlot);
            play(game, spinTheS);
            const Clear clear = lastLock(game).clear;
            QCOMPARE(clear.rows, 1);
            QCOMPARE(clear.spin, rules == &leagueRules() ? Spin::Mini : Spin::None);
            QCOMPARE(game.chain().difficultInARow, rules == &leagueRules() ? 1 : 0);
        }
    }

    void combosMultiply()
    {
        const std::vector<Clear> singles(11, {1});
        QCOMPARE(attackOf(modernRules(), singles), 24);
        QCOMPARE(attackOf(leagueRules(), singles), 14);
        // After four singles, which send 2, the quad counts twice.
        QCOMPARE(attackOf(leagueRules(), {{1}, {1}, {1}, {1}, {4}}), 2 + 8);
    }

    void aLongBackToBackEndsInASurgeOfThreeParts()
    {
        for (const auto& [length, parts] :
             {std::pair(4, Attack::Parts{}), {5, {1, 1, 2}}, {6, {2, 2, 1}}, {10, {3, 3, 3}}}) {
            Game game = gameOf(leagueRules(), "I", {"IIIIIIIII.", ".XXXXXXXXX"},
                               {.momentum = {.chain = {.difficultInARow = length}}});
            play(game, clearFour);
            const Lock lock = lastLock(game);
            QVERIFY(lock.sent == parts);
            QCOMPARE(lock.surge, lock.attack);
            QCOMPARE(game.chain().difficultInARow, 0);
        }
    }

    void aPerfectClearSendsFiveAndKeepsBackToBack()
    {
        QCOMPARE(attackOf(leagueRules(), {{.rows = 2, .perfect = true}}), 1 + 5);
        QCOMPARE(attackOf(leagueRules(), {{4}, {}, {.rows = 2, .perfect = true}, {}, {4}}), 4 + (2 + 5) + 5);
        QCOMPARE(attackOf(chainedLeagueRules(), {{4}, {}, {.rows = 2, .perfect = true}, {}, {4}}), 4 + (1 + 10) + 4);
    }

    void aQuadOfGarbageSendsOneMore()
    {
        for (const auto& [row, attack] : {std::pair("IIIIIIIII.", 4), {"XXXXXXXXX.", 5}}) {
            Game game = gameOf(leagueRules(), "I", wellOf(row));
            play(game, clearFour);
            QCOMPARE(lastLock(game).attack, attack);
        }
    }

    void theFirstFourteenPiecesCancelDouble()
    {
        for (const auto& [momentum, left] :
             {std::pair(Momentum{.pieces = 13}, 2), {{.pieces = 14}, 6}, {{.rowsSent = 11}, 6}}) {
            Game game = gameOf(leagueRules(), "I", wellOf("IIIIIIIII."), {.momentum = momentum});
            game.receiveAttack(10);
            play(game, clearFour);
            QCOMPARE(game.garbage().waitingRows(), left);
        }
    }

    void garbageTakesAThirdOfASecond()
    {
        Game game = gameOf(leagueRules(), "O O");
        game.receiveAttack(3);
        play(game, "wait:332 drop");
        QCOMPARE(game.board().garbageRows(), 0);
        play(game, "wait:1 drop");
        QCOMPARE(game.board().garbageRows(), 3);
    }

    void gravityAndAttacksRiseWithTime()
    {
        const ContinuousTiming& timing = *leagueRules().continuous();
        QCOMPARE(timing.rowTime(1, 2min), 833'333us);
        QCOMPARE(timing.rowTime(1, 3min), 72'463us); // That is 0.23 rows in a sixtieth of a second.
        QCOMPARE(timing.rowTime(modernWithoutGravity, 1h), never);
        QCOMPARE(timing.levelWith(timing.rowTime(1, 3min)), 9);
        QCOMPARE(attackOf(leagueRules(), {{4}}, 3min + 31'249ms), 4);
        QCOMPARE(attackOf(leagueRules(), {{4}}, 3min + 31'250ms), 5);
    }

    void timeCountsFromEachRoundAndOnlyInAGameThatSpeedsUp()
    {
        Game late(leagueRules(), {.level = modernWithoutGravity, .startsAt = 10min});
        late.advanceTo(11min);
        QCOMPARE(late.momentum().time, 1min);
        Game steady(leagueRules(), {.level = modernWithoutGravity, .speedsUp = false});
        steady.advanceTo(11min);
        QCOMPARE(steady.momentum().time, 0min);
    }

    void aPieceMayLockWhollyAboveTheField()
    {
        for (const Rules* rules : {&modernRules(), &leagueRules()}) {
            Game game = gameOf(*rules, "O O", repeated("XXXXXX....", 20));
            play(game, "left*4 drop");
            QCOMPARE(game.isOver(), rules == &modernRules());
        }
    }

    void theStackMayBeOneRowTallerThanInModern()
    {
        QVERIFY(leagueRules().entered({}, {PieceType::T}) == modernRules().entered({}, {PieceType::T}));
        const Board tall = boardFrom(repeated("XXXXXX....", 21));
        QVERIFY(leagueRules().entered(tall, {PieceType::T}) && !modernRules().entered(tall, {PieceType::T}));
        QVERIFY(!leagueRules().entered(boardFrom(repeated("XXXXXX....", 22)), {PieceType::T}));
    }

    void eachPartOfASurgeCrossesALinkByItself()
    {
        Setup setup = Setup::of(GameKind::Versus);
        setup.rules = rulesets::league;
        setup.linked = true;
        setup.start = {boardFrom({"IIIIIIIII.", ".XXXXXXXXX"}), {PieceType::I}};
        setup.momentum.chain.difficultInARow = 8;
        Match match(setup);
        for (const Action action :
             {Action::Rotate, Action::Right, Action::Right, Action::Right, Action::Right, Action::Drop})
            tap(match, action);
        std::vector<int> rows;
        for (const Match::AttackInFlight& attack : match.attacksBoundFor(Seat::Second))
            rows.push_back(attack.rows);
        QCOMPARE(rows, (std::vector{2, 2, 3}));
    }
};

FANGKUAI_TEST(LeagueRulesTest, QCoreApplication)
#include "LeagueRulesTest.moc"
