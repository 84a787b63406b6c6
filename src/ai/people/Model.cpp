#include "ai/people/Model.h"

#include "ai/moves/Route.h"
#include "ai/people/ModelWeights.h"

namespace fangkuai::people {
namespace {

constexpr std::size_t width = ModelWeights::width;

/// The sum of the rows that the inputs have chosen so far.
struct RowSum {
    std::array<std::int16_t, width> values = modelWeights.bias;
    /// The first row of the next input's table.
    std::size_t table = 0;

    template <class List>
    [[nodiscard]] RowSum plus(const List& inputs) const
    {
        RowSum sum = *this;
        for (const auto input : inputs.all()) {
            const std::size_t first = (sum.table + input.row) * width;
            for (std::size_t index = 0; index < width; ++index)
                sum.values[index] = static_cast<std::int16_t>(sum.values[index] + modelWeights.rows[first + index]);
            sum.table += input.rowsInTable;
        }
        return sum;
    }
};

/// Returns a hundred times the logarithm of a move's odds, up to a constant.
int scoreOf(RowSum sum)
{
    constexpr int one = ModelWeights::one;
    for (std::int16_t& value : sum.values)
        value = std::max<std::int16_t>(value, 0);
    std::int64_t score = 0;
    for (std::size_t unit = 0; unit < ModelWeights::hiddenUnits; ++unit) {
        int activation = modelWeights.hiddenBias[unit] * one;
        for (std::size_t index = 0; index < width; ++index)
            activation += modelWeights.hidden[unit * width + index] * sum.values[index];
        score += std::int64_t{modelWeights.output[unit]} * std::max(activation, 0);
    }
    return static_cast<int>(100 * score / (std::int64_t{one} * one * one));
}

} // namespace

std::vector<Guess> guessesAmong(std::span<const bot::Candidate> moves, const View& view, Strength strength)
{
    const auto takesAnother = [&](const Plan& plan) {
        return view.queue.empty() || plan.placement.piece.type != view.queue.front().type;
    };
    std::vector<Guess> guesses;
    guesses.reserve(moves.size());
    for (const bool useHold : {false, true}) {
        std::optional<Inputs> inputs;
        RowSum ofTurn;
        for (const bot::Candidate& move : moves) {
            if (takesAnother(move.plan) != useHold)
                continue;
            if (!inputs)
                ofTurn = ofTurn.plus(inputs.emplace(view, useHold).ofTurn(strength));
            guesses.push_back({move.plan, -scoreOf(ofTurn.plus(inputs->ofMove(move.plan.placement)))});
        }
    }
    std::ranges::stable_sort(guesses, {}, &Guess::surprise);
    const int least = guesses.empty() ? 0 : guesses.front().surprise;
    for (Guess& guess : guesses)
        guess.surprise -= least;
    return guesses;
}

std::vector<Guess> guessesIn(const Position& position, Strength strength)
{
    const bot::BeamSearch search(position, bot::Evaluation(Aim::Attack));
    std::vector<Dealt> queue = position.previews;
    queue.insert(queue.begin(), {position.piece.type});
    const View view{&*position.rules,   Field(position.board), queue,
                    position.heldPiece, position.chain,        position.waitingGarbage};
    return guessesAmong(bot::withoutIdleHolds(search.candidates(), position), view, strength);
}

int surpriseAt(const Plan& plan, std::span<const Guess> guesses, const Rules& rules)
{
    const auto found = std::ranges::find_if(guesses, [&](const Guess& guess) {
        return rules.coverAlike(guess.plan.placement.piece, plan.placement.piece);
    });
    return found != guesses.end() ? found->surprise : 0;
}

Plan likeliestMove(const Position& position, Strength strength)
{
    for (const Guess& guess : guessesIn(position, strength)) {
        if (findRoute(position, guess.plan))
            return guess.plan;
    }
    return {{position.rules->landed(position.board, position.piece)}};
}

std::vector<bot::Candidate> comingToMind(std::span<const Guess> guesses, const Imagination& imagination)
{
    std::vector<bot::Candidate> moves;
    for (const Guess& guess : guesses) {
        if (std::ssize(moves) < imagination.moves && guess.surprise <= imagination.mostSurprise)
            moves.push_back({guess.plan, -guess.surprise * imagination.reluctance / 100});
    }
    return moves;
}

bot::Shortlist shortlistOf(const Rules& rules, const Imagination& imagination)
{
    return [&rules, imagination](const bot::BoardState& state, std::span<const Dealt> queue,
                                 std::vector<bot::Candidate>& moves) {
        const View view{&rules,          state.field, queue,
                        state.heldPiece, state.chain, state.waitingGarbage + state.risenRows};
        moves = comingToMind(guessesAmong(moves, view, imagination.strength), imagination);
    };
}

} // namespace fangkuai::people
