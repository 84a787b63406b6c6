#include "ai/bot/ConsoleSearch.h"

#include "ai/moves/FrameRoute.h"

namespace fangkuai::bot {
namespace {

using Move = ConsoleLookahead::Move;

/// One pass of the search over the moves that are left.
struct Pass {
    /// The least budget that allows it.
    int nodes;
    /// How many more pieces it places, and after how many of the best moves.
    int pieces;
    int width;
};

constexpr std::array<Pass, 3> passes{{{200, 1, 8}, {2'000, 2, 4}, {20'000, 3, 3}}};

/// Anyone can shift as fast as a practised player taps, by holding the key.
int rowsPerPressAt(int level)
{
    const int framesPerRow = ConsoleMotion::framesPerRowAt(level);
    return (practisedKeySpeed.framesPerPress + framesPerRow - 1) / framesPerRow;
}

ConsolePhase phaseOf(const FrameState& state)
{
    using enum ConsolePhase::Stake;
    const int speed = rowsPerPressAt(state.level);
    ConsolePhase phase{std::min(speed, ConsolePhase::fastest)};
    if (speed >= ConsolePhase::fastest)
        phase.stake = state.level < 22 ? TenLevels : (state.level < 25 ? SixLevels : FourLevels);

    // Only the computer counts the lines. A saved mistake does not have them, and its review must agree with the hint.
    if (!state.keySpeed.isPractised || speed == ConsolePhase::slowest || speed > ConsolePhase::fastest)
        return phase;
    const int horizon = speed == ConsolePhase::fastest ? ConsolePhase::linesToFinish : ConsolePhase::linesToPrepare;
    for (int lines = horizon; lines > 0; --lines) {
        const int level = consoleRules().levelling.afterLock({.start = state.startLevel, .lines = state.lines + lines});
        phase.linesLeft = rowsPerPressAt(level) > speed ? lines : phase.linesLeft;
    }
    return phase;
}

/// Returns the best placement for each of the \a coming pieces in turn, for as long as there is room.
std::vector<Plan> plansAfter(Move move, std::span<const Dealt> coming, ConsoleLookahead& lookahead)
{
    std::vector<Plan> plans;
    for (const Dealt dealt : coming) {
        const std::vector<Move> moves = lookahead.movesAfter(move, dealt.type);
        if (moves.empty())
            break;
        move = std::ranges::min(moves, {}, &Move::meanCost);
        plans.push_back({{move.piece}});
    }
    return plans;
}

} // namespace

ConsoleSearch::ConsoleSearch(const Position& position, Temper temper)
    : position_(position),
      field_(position.board),
      phase_(temper == Temper::Cautious ? ConsolePhase{ConsolePhase::fastest, ConsolePhase::Stake::TenLevels}
                                        : phaseOf(*position.frameState))
{
}

std::vector<Candidate> ConsoleSearch::candidates() const
{
    return candidatesOf(placementsInReach(position_));
}

std::optional<SearchResult> ConsoleSearch::best(std::span<const Candidate> candidates, int nodes,
                                                const std::stop_token& stop) const
{
    struct Rated {
        Candidate candidate;
        Move move;
        int value = 0;
    };
    const std::optional<PieceType> next =
        position_.previews.empty() ? std::nullopt : std::optional(position_.previews.front().type);
    const auto rate = [&](Rated& each) {
        each.value = each.candidate.bias - (next ? each.move.costs[indexOf(*next)] : each.move.meanCost());
    };
    ConsoleLookahead lookahead;
    std::vector<Rated> rated;
    for (const Candidate& candidate : candidates)
        rate(rated.emplace_back(candidate, lookahead.moveOf(field_, phase_, candidate.plan.placement.piece)));
    std::ranges::stable_sort(rated, std::greater(), &Rated::value);

    for (const Pass& pass : passes) {
        // Without a preview, each pass costs as much as the next one would with it.
        if (nodes < pass.nodes * (next ? 1 : 10) || stop.stop_requested())
            break;
        rated.resize(std::min<std::size_t>(rated.size(), pass.width));
        std::erase_if(rated, [best = rated.empty() ? 0 : rated.front().value](const Rated& each) {
            return best - each.value > ConsoleLookahead::doubtAbout(std::abs(best));
        });
        for (Rated& each : rated) {
            for (const PieceType type : next ? std::span(&*next, 1) : std::span<const PieceType>(allPieceTypes))
                each.move.costs[indexOf(type)] = lookahead.costAfter(each.move, type, pass.pieces);
            rate(each);
        }
        std::ranges::stable_sort(rated, std::greater(), &Rated::value);
    }
    if (rated.empty() || stop.stop_requested())
        return std::nullopt;

    const Rated& chosen = rated.front();
    const auto hasRoom = [&](PieceType type) {
        return !TapReach(chosen.move.field, type, phase_.rowsPerPress).landings().empty();
    };
    SearchResult result{plansAfter(chosen.move, position_.previews, lookahead), chosen.value,
                        next ? !hasRoom(*next) : std::ranges::none_of(allPieceTypes, hasRoom), lookahead.nodes()};
    result.plans.insert(result.plans.begin(), chosen.candidate.plan);
    return result;
}

std::optional<Plan> ConsoleSearch::blindPlan(int nodes) const
{
    ConsoleLookahead lookahead;
    const TapReach reach(field_, position_.piece.type, phase_.rowsPerPress);
    std::vector<Move> moves = lookahead.movesIn(reach, field_, phase_);
    if (moves.empty())
        return std::nullopt;
    for (const Pass& pass : passes) {
        if (nodes >= pass.nodes * 10)
            lookahead.deepen(moves, pass.pieces, pass.width);
    }
    const ConsoleLookahead::BlindChoice choice = ConsoleLookahead::chooseBlind(moves);
    return Plan{{choice.pose ? reach.dropFrom(*choice.pose) : moves[choice.moves.front()].piece}};
}

} // namespace fangkuai::bot
