#include "ai/bot/Beginner.h"
#include "ai/people/Model.h"
#include "data/profile/Awards.h"
#include "data/profile/Target.h"
#include "support/Printing.h"
#include "support/Suite.h"

#include <set>

using namespace fangkuai;
using namespace fangkuai::people;
using namespace fangkuai::test;

namespace {

Result winAgainst(Animal animal)
{
    return {.id = "win", .table = {GameKind::Versus, numberOf(animal)}, .ranked = true, .completed = true};
}

/// Returns the positions and decisions of one animal's first pieces in a game of its own.
std::vector<std::pair<Position, Decision>> decisionsOf(const Character& character, int pieces, int digRows = 0,
                                                       int seed = 5)
{
    std::vector<std::pair<Position, Decision>> decisions;
    for (Game game = calmGame(modernRules(), seed, digRows); !game.isOver() && game.tally().pieces < pieces;) {
        const Position position = Position::of(game).value();
        decisions.emplace_back(position, decide(position, Aim::Attack, character).value());
        if (!carryOut(game, decisions.back().second.plan))
            break;
    }
    return decisions;
}

} // namespace

class AnimalsTest : public QObject {
    Q_OBJECT

private slots:
    void theFiveLevelsKeepTheirNumbersAndMedals()
    {
        using enum Animal;
        for (int level = 1; const Animal animal : {Goat, Rat, Rooster, Monkey, Dragon}) {
            QCOMPARE(animalNumbered(level), animal);
            QCOMPARE(medalOf(winAgainst(animal)), allMedals[level - 1]);
            ++level;
        }
        QVERIFY(!medalOf(winAgainst(Rabbit)));
        QCOMPARE(medalOf(winAgainst(Snake)), medalOf(winAgainst(Rooster)));
        QCOMPARE(medalOf(winAgainst(Tiger)), medalOf(winAgainst(Monkey)));
        for (const Animal animal : allAnimals) {
            QCOMPARE(animalNumbered(numberOf(animal)), animal);
            QCOMPARE(animalNamed(nameOf(animal)), animal);
        }
        QVERIFY(!animalNumbered(0) && !animalNumbered(13));
    }

    void theTargetIsTheNextAnimalUp()
    {
        const Table table{GameKind::Versus, numberOf(Animal::Pig)};
        QCOMPARE(Target::after(table, std::nullopt).value().figure, numberOf(Animal::Pig));
        QCOMPARE(Target::after(table, numberOf(Animal::Rabbit)).value().medal, Medal::Bronze);
        QCOMPARE(Target::after(table, numberOf(Animal::Monkey)).value().figure, numberOf(Animal::Tiger));
        QVERIFY(!Target::after(table, numberOf(Animal::Dragon)));
    }

    void theBeginnerBeatsThePigAndLosesToTheRooster()
    {
        for (int seed = 1; seed <= 3; ++seed) {
            QCOMPARE(winnerOfRound(beginner(seed), Animal::Pig, seed), Seat::First);
            QCOMPARE(winnerOfRound(beginner(seed), Animal::Rooster, seed), Seat::Second);
        }
    }

    void theyHesitateAndKeepNearTheirPace()
    {
        const Character rooster = characterOf(Animal::Rooster);
        std::vector<Millis> times;
        Millis total{};
        for (const auto& [position, decision] : decisionsOf(rooster, 200))
            total += times.emplace_back(decision.pace.pieceTime);
        QCOMPARE(times.size(), 200);
        std::ranges::sort(times);
        const Millis usual = rooster.skill.pace.pieceTime;
        QVERIFY(total > 170 * usual && total < 210 * usual);
        QVERIFY(times[100] < usual && times[195] > 2 * times[100]);
    }

    void theySlipNowAndThenAndOtherwisePlayWhatPeopleWould()
    {
        Character steady = characterOf(Animal::Rooster);
        steady.manner->piecesForEachSlip = 0;
        int slips = 0;
        for (const auto& [position, decision] : decisionsOf(characterOf(Animal::Rooster), 200)) {
            const Plan meant = decide(position, Aim::Attack, steady).value().plan;
            QVERIFY(surpriseAt(meant, guessesIn(position, steady.manner->strength), modernRules()) <= 400);
            QVERIFY(std::abs(meant.placement.piece.origin.x - decision.plan.placement.piece.origin.x) <= 1);
            slips += meant != decision.plan ? 1 : 0;
        }
        QVERIFY(slips >= 1 && slips <= 12);
    }

    void theDogDigsSoonerThanItOtherwiseWould()
    {
        const auto piecesToDig = [](bool digsFirst) {
            Character dog = characterOf(Animal::Dog);
            dog.manner->digsFirst = digsFirst;
            dog.manner->piecesForEachSlip = 0;
            std::ptrdiff_t pieces = 0;
            for (int seed = 1; seed <= 8; ++seed)
                pieces += std::ranges::count_if(decisionsOf(dog, 100, 10, seed),
                                                [](const auto& each) { return each.first.board.garbageRows() > 0; });
            return pieces;
        };
        QVERIFY(piecesToDig(true) < piecesToDig(false));
    }

    void allButTheDragonHaveGoodAndBadRounds()
    {
        for (const Animal animal : allAnimals) {
            std::set<int> carelessness;
            for (int round = 0; round < 7; ++round)
                carelessness.insert(characterOf(animal, 1, round, Seat::Second).skill.search.carelessness);
            QCOMPARE(carelessness.size() > 3, animal != Animal::Dragon);
        }
    }
};

FANGKUAI_TEST(AnimalsTest, QCoreApplication)
#include "AnimalsTest.moc"
