#include "ai/bot/ConsoleCost.h"
#include "ai/bot/Sparring.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <QTest>

#include <cmath>

using namespace fangkuai;
using namespace fangkuai::bot;
using namespace fangkuai::test;

namespace {

using TinyNetwork = Network<NetworkShape{.rowCount = 3, .width = 16, .hiddenUnits = 2, .outputCount = 2}>;

/// Returns a field of any height up to the top, with that many cells in ten filled.
Field noisyField(int tenths, Random& random)
{
    Board board;
    for (int y = random.below(Field::height + 1); y-- > 0;) {
        for (int x = 0; x < Board::width; ++x)
            board.set({x, y}, random.below(10) < tenths ? Cell::O : Cell::Empty);
    }
    board.removeFullRows();
    return Field(board);
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void aNetworkAddsItsRowsAndDropsWhatIsNegative()
    {
        constexpr std::int16_t one = TinyNetwork::shape.rowOne;
        constexpr std::int16_t weight = TinyNetwork::shape.weightOne;
        TinyNetwork network{};
        network.bias[0] = one;
        network.rows[0] = 2 * one;       // Row 0, first value.
        network.rows[16] = 50 * one;     // Row 1 is not chosen.
        network.rows[32 + 15] = -one;    // Row 2, last value.
        network.hidden[0] = weight / 2;  // The first unit is half the first value,
        network.hidden[15] = 7 * weight; // whatever the last, which is negative.
        network.hidden[16] = -weight;    // The second unit is negative.
        network.hiddenBias = {one, 0};
        network.output = {2 * weight, weight, -weight, weight};

        const std::array<std::uint16_t, 2> chosen{0, 2};
        const TinyNetwork::Outputs outputs = network.outputsOf(network.plus(network.bias, chosen));
        QCOMPARE(outputs[0], 5 * TinyNetwork::outputOne);
        QCOMPARE(outputs[1], -5 * TinyNetwork::outputOne / 2);
    }

    void tablesFollowEachOtherWhetherOrNotARowIsChosen()
    {
        InputList<8> list(100);
        list.add(within(9, {-1, 1}) * either(false));
        list.addIf(false, upTo(0, 3));
        list.addEach(0b1010, [](int bit) { return upTo(bit, 4); });
        list.addEach(0, [](int bit) { return upTo(bit, 1); });
        list.add(upTo(-5, 1));
        QVERIFY(std::ranges::equal(list.rows(), std::array{104, 111, 113, 117}));
        QCOMPARE(list.end(), 119);
    }

    void powersOfTwoAreCloseAndNeverFall()
    {
        constexpr int one = ConsoleNetwork::outputOne;
        int last = 0;
        for (int exponent = -3 * one; exponent <= 8 * one; exponent += one / 97) {
            const int power = timesPowerOfTwo(4000, exponent, one);
            QCOMPARE_LT(std::abs(power / (4000 * std::exp2(exponent / double{one})) - 1), 0.005);
            QCOMPARE_GE(power, std::exchange(last, power));
        }
        QCOMPARE(timesPowerOfTwo(4000, 100 * one, one), 4000 * 256);
    }

    void theInputsOfAnyFieldFitTheirNetworks()
    {
        Random random(1);
        for (int round = 0; round < 600; ++round) {
            const Field field = noisyField(round % 10, random);
            const ConsolePhase phase{2 + round % 2, {}, round % 3 == 0 ? std::optional(round % 30) : std::nullopt};
            const ConsoleInputs console = consoleInputsOf(field, phase);
            QCOMPARE(console.end(), ConsoleNetwork::shape.rowCount);
            QCOMPARE_LT(std::ranges::max(console.rows()), console.end());
            QCOMPARE_GT(std::ranges::min(costsOf(field, phase, consoleNetwork)), 0);

            const BoardState state{.field = field, .chain = {round, 0, round}, .waitingGarbage = round % 41};
            const MatchInputs match = matchInputsOf(state, {});
            QCOMPARE(match.end(), MatchNetwork::shape.rowCount);
            QCOMPARE_LT(std::ranges::max(match.rows()), match.end());
            // However bad a state looks, it must stay better than one in which the game is lost.
            QCOMPARE_LT(std::abs(matchValueOf(state, {}, matchNetwork)), 200'000);
        }
    }

    void theMatchNetworkOutlastsTheWeightsUnderHeavyGarbage()
    {
        const auto piecesWith = [](const Evaluation& evaluation) {
            int pieces = 0;
            for (int seed = 1; seed <= 4; ++seed)
                pieces += piecesSurvived(chooserOf(evaluation, {.nodes = 1'200}), 145, seed, 250);
            return pieces;
        };
        const int withNetwork = piecesWith(Evaluation::byNetwork(matchNetwork));
        QCOMPARE_GT(withNetwork, 500);
        QCOMPARE_GT(2 * withNetwork, 3 * piecesWith(Evaluation(Aim::Attack)));
    }

    void onlyAFullStrengthPlayerOfModernWithAHoldAndPreviewsUsesTheMatchNetwork()
    {
        const BoardState state{.field = Field(boardFrom({"XX....XXXX", "XXX.XXXXXX"}))};
        const auto usesNetwork = [&](const Skill& skill, Aim aim, RuleSet rules) {
            const Position position = Position::of(Game(*rules, {})).value();
            return skill.evaluationFor(aim, position).of(state) == matchValueOf(state, {}, matchNetwork);
        };
        QVERIFY(usesNetwork(skillAtSpeed(2), Aim::Attack, rulesets::modern));
        QVERIFY(!usesNetwork(skillAtSpeed(2), Aim::Score, rulesets::modern));
        QVERIFY(!usesNetwork(skillAtSpeed(2), Aim::Attack, rulesets::league));
        QVERIFY(!usesNetwork(skillAtSpeed(2), Aim::Attack, {.barsHold = true}));
        QVERIFY(!usesNetwork(skillAtSpeed(2), Aim::Attack, {.hiddenPreviews = 4}));
        QVERIFY(!usesNetwork(people::characterOf(Animal::Dragon).skill, Aim::Attack, rulesets::modern));
    }
};

FANGKUAI_TEST(NetworkTest, QCoreApplication)
#include "NetworkTest.moc"
