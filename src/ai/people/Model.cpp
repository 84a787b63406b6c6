#include "ai/people/Model.h"

#include "ai/moves/Dispatch.h"
#include "ai/moves/Route.h"
#include "ai/people/ModelWeights.h"
#include "game/core/Random.h"

#include <unordered_map>

namespace fangkuai::people {
namespace {

/// Judges the moves of one piece: the one in play, or the one that a hold brings.
class Scorer {
public:
    Scorer(const View& view, bool useHold, Strength strength) : inputs_(view, useHold)
    {
        const Inputs::OfTurn ofTurn = inputs_.ofTurn(strength);
        sumOfTurn_ = modelWeights.plus(modelWeights.bias, ofTurn.rows());
        firstRowOfMove_ = ofTurn.end();
    }

    /// Returns a hundred times the logarithm of a move's odds, up to a constant.
    [[nodiscard]] int scoreOf(const Placement& placement) const
    {
        const std::int64_t output = withBestInstructions([&] {
            const Inputs::OfMove ofMove = inputs_.ofMove(placement, firstRowOfMove_);
            return modelWeights.outputsOf(modelWeights.plus(sumOfTurn_, ofMove.rows())).front();
        });
        return static_cast<int>(100 * output / ModelWeights::outputOne);
    }

private:
    Inputs inputs_;
    ModelWeights::Sum sumOfTurn_;
    int firstRowOfMove_;
};

std::uint64_t hashOf(const bot::BoardState& state, std::span<const Dealt> queue)
{
    std::uint64_t hash = state.field.hash();
    const int held = state.heldPiece ? static_cast<int>(*state.heldPiece) : -1;
    for (const int number :
         {held, state.chain.clearsInARow, state.chain.difficultInARow, state.waitingGarbage, state.risenRows})
        hash = scramble(hash + number);
    for (const Dealt dealt : queue)
        hash = scramble(hash + indexOf(dealt.type));
    return hash;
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
        std::optional<Scorer> scorer;
        for (const bot::Candidate& move : moves) {
            if (takesAnother(move.plan) != useHold)
                continue;
            if (!scorer)
                scorer.emplace(view, useHold, strength);
            guesses.push_back({move.plan, -scorer->scoreOf(move.plan.placement)});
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

std::vector<Plan> likeliestMoves(const Position& position, Strength strength, std::size_t most)
{
    std::vector<Plan> plans;
    for (const Guess& guess : guessesIn(position, strength)) {
        const auto isAlike = [&](const Plan& plan) {
            return position.rules->coverAlike(plan.placement.piece, guess.plan.placement.piece);
        };
        if (plans.size() < most && std::ranges::none_of(plans, isAlike) && findRoute(position, guess.plan))
            plans.push_back(guess.plan);
    }
    if (plans.empty())
        plans.push_back({{position.rules->landed(position.board, position.piece)}});
    return plans;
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
    // The searches from one position meet the same states again and again, and the model is most of their time.
    const auto memo = std::make_shared<std::unordered_map<std::uint64_t, std::vector<bot::Candidate>>>();
    return [&rules, imagination, memo](const bot::BoardState& state, std::span<const Dealt> queue,
                                       std::vector<bot::Candidate>& moves) {
        const auto [known, isNew] = memo->try_emplace(hashOf(state, queue));
        if (isNew) {
            const View view{&rules,          state.field, queue,
                            state.heldPiece, state.chain, state.waitingGarbage + state.risenRows};
            known->second = comingToMind(guessesAmong(moves, view, imagination.strength), imagination);
        }
        moves = known->second;
    };
}

} // namespace fangkuai::people
