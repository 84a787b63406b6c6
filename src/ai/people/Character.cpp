#include "ai/people/Character.h"

#include "ai/moves/Route.h"
#include "ai/people/Model.h"
#include "game/core/Random.h"

#include <cmath>

namespace fangkuai::people {
namespace {

using namespace bot;

/// The previews are mixed in, so that a board that comes again need not bring the same error.
Random randomFor(const Position& position)
{
    std::uint64_t seed = Field(position.board).hash() + indexOf(position.piece.type);
    for (const Dealt dealt : position.previews)
        seed = scramble(seed) + indexOf(dealt.type);
    return Random(seed);
}

/// Makes one move in a manner.
class Mind {
public:
    Mind(const Position& position, const Character& character)
        : position_(position),
          skill_(character.skill),
          manner_(character.manner.value()),
          random_(randomFor(position)),
          guesses_(guessesIn(position, manner_.strength))
    {
    }

    std::optional<Plan> choose(Aim aim, const std::stop_token& stop)
    {
        constexpr int mostSurprise = 400;
        const Imagination imagination{manner_.strength, manner_.moves, mostSurprise, manner_.reluctance};
        std::vector<Candidate> moves = comingToMind(guesses_, imagination);
        for (Candidate& move : moves)
            move.bias += random_.below(skill_.search.carelessness + 1);

        Position seen = position_;
        seen.previews.resize(std::min(seen.previews.size(), skill_.search.previews));
        const bool digs = manner_.digsFirst && seen.board.garbageRows() > 0;
        const BeamSearch search(seen, Evaluation(digs ? Aim::Dig : aim), shortlistOf(*seen.rules, imagination));
        const auto isPlayable = [&](const Plan& plan) { return findRoute(position_, plan).has_value(); };
        const auto result = search.bestPlayable(std::move(moves), skill_.search.nodes, isPlayable, stop);
        if (stop.stop_requested())
            return std::nullopt;
        const Plan meant = result ? result->plans.front() : likeliestMove(position_, manner_.strength);
        const bool slips = manner_.piecesForEachSlip > 0 && random_.below(manner_.piecesForEachSlip) == 0;
        return slips ? slipFrom(meant) : meant;
    }

    /// People take longer when the choice is close, when the piece must be slid or turned in, and now and then for no
    /// reason at all. Most pieces are then quicker than the mean.
    Pace paceFor(const Plan& plan)
    {
        constexpr int closeCall = 60;
        constexpr int piecesForEachPause = 14;
        int percent = 50 + random_.below(50);
        percent += guesses_.size() > 1 && guesses_[1].surprise < closeCall ? 25 : 0;
        percent += position_.board.roofs(position_.rules->cells(plan.placement.piece)) ? 40 : 0;
        percent += random_.below(piecesForEachPause) == 0 ? 150 : 0;
        Pace pace = skill_.pace;
        pace.pieceTime = pace.pieceTime * percent / 100;
        return pace;
    }

private:
    /// Drops the piece a column to either side, if there is such a place.
    Plan slipFrom(const Plan& meant)
    {
        const Rules& rules = *position_.rules;
        const Piece& piece = meant.placement.piece;
        const Piece beside{
            piece.type, piece.rotation, {piece.origin.x + 2 * random_.below(2) - 1, position_.piece.origin.y}};
        if (!rules.fits(position_.board, beside))
            return meant;
        const Plan slip{{rules.landed(position_.board, beside)}, meant.useHold};
        return findRoute(position_, slip) ? slip : meant;
    }

    const Position& position_;
    const Skill& skill_;
    Manner manner_;
    Random random_;
    std::vector<Guess> guesses_;
};

} // namespace

Character Character::inRound(std::uint64_t seed) const
{
    const double form = Random(seed).below(201) / 100.0 - 1;
    const auto scaled = [form](auto value, int percent, int sign) {
        return static_cast<int>(std::lround(static_cast<double>(value) * std::pow(1 + percent / 100.0, sign * form)));
    };
    Character today = *this;
    today.skill.pace.pieceTime = Millis(scaled(skill.pace.pieceTime.count(), swing.speed, -1));
    today.skill.search.carelessness = scaled(skill.search.carelessness, swing.care, -1);
    if (today.manner)
        today.manner->piecesForEachSlip = scaled(manner->piecesForEachSlip, swing.care, 1);
    return today;
}

std::optional<Decision> decide(const Position& position, Aim aim, const Character& character,
                               const std::stop_token& stop)
{
    const Skill& skill = character.skill;
    if (!character.manner || position.frameState) {
        const Evaluation evaluation = skill.evaluationFor(aim, position);
        const std::optional<Plan> plan = choosePlan(position, evaluation, skill.search, stop);
        return plan ? std::optional(Decision{*plan, skill.pace}) : std::nullopt;
    }
    Mind mind(position, character);
    const std::optional<Plan> plan = mind.choose(skill.aim.value_or(aim), stop);
    return plan ? std::optional(Decision{*plan, mind.paceFor(*plan)}) : std::nullopt;
}

} // namespace fangkuai::people
