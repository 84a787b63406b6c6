#include "ai/coach/Judge.h"

#include "ai/coach/MoveRater.h"
#include "ai/moves/FrameRoute.h"
#include "ai/moves/Mirror.h"
#include "ai/moves/PlacementGenerator.h"

#include <algorithm>

namespace fangkuai::coach {
namespace {

using namespace bot;

/// Returns where a person can lock a piece in continuous time. Unlike the computer, they may flip it.
std::vector<Placement> placementsByAnyKey(const Position& position, Piece start)
{
    const Rules& rules = *position.rules;
    const Board& board = position.board;
    if (!rules.fits(board, start))
        return {};
    for (int rows = 0; rows < position.reactionRows; ++rows)
        rules.tryMove(board, start, oneDown);
    std::vector<Placement> placements;
    PlacementGenerator(rules, Flips::Allowed).placements(Field(board), start).forEach([&](const Placement& placement) {
        placements.push_back(placement);
    });
    return placements;
}

/// Returns the move of the \a mirrored problem that corresponds to \a plan of \a problem.
std::optional<Plan> reflectionOf(const Plan& plan, const Problem& problem, const Problem& mirrored)
{
    const Cells cells = mirrorImage(problem.rules().cells(plan.placement.piece));
    const PieceType type = plan.useHold ? mirrored.position().pieceAfterHold().value() : mirrored.queue.front().type;
    return planOn(mirrored, type, cells, plan.placement.spin);
}

/// Does the work of judge() with a \a rater that has a move.
Ruling rulingOn(const Problem& problem, MoveRater& rater, Plan played, const OpenerIndex& openers)
{
    // Swapping a piece for another of its type is the same as playing it.
    played.useHold = played.placement.piece.type != problem.queue.front().type;
    if (openers.follows(problem, played))
        return {};
    const MoveRating own = rater.rate(played);
    if (own.loss <= Ruling::tolerance)
        return {own.loss};
    const MoveRating better = rater.plainestOfTheBest();
    if (rater.areAlike(played, better.plans.front()))
        return {better.loss};
    return {own.loss, explain(problem, own.plans, better.plans)};
}

} // namespace

std::optional<Plan> planOn(const Problem& problem, PieceType type, const Cells& cells, Spin spin)
{
    const Position position = problem.position();
    const Rules& rules = problem.rules();
    const bool useHold = type != position.piece.type;
    if (useHold && type != position.pieceAfterHold())
        return std::nullopt;
    const Piece start = useHold ? rules.entered(problem.board, {type}).value_or(rules.spawned(type)) : position.piece;

    std::optional<Plan> plan;
    for (Placement placement :
         position.frameState ? placementsInReach(position) : placementsByAnyKey(position, start)) {
        if (placement.spin > spin)
            placement.spin = Spin::None;
        if (std::ranges::is_permutation(rules.cells(placement.piece), cells)
            && (!plan || placement.spin > plan->placement.spin))
            plan = {placement, useHold};
    }
    return plan;
}

std::optional<Ruling> judge(const Problem& problem, const Plan& played, const OpenerIndex& openers,
                            const std::stop_token& stop)
{
    MoveRater rater(problem, thorough, stop);
    Ruling ruling = rater.hasMove() ? rulingOn(problem, rater, played, openers) : Ruling();
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(ruling));
}

std::optional<Advice> advise(const Problem& problem, const std::stop_token& stop)
{
    const MoveRater rater(problem, thorough, stop);
    if (!rater.hasMove())
        return std::nullopt;
    const MoveRating best = rater.plainestOfTheBest();
    return stop.stop_requested() ? std::nullopt : std::optional(adviceOf(problem, best.plans));
}

bool isCertain(const Problem& problem, const Explanation& fault, const OpenerIndex& openers,
               const std::stop_token& stop)
{
    const Plan& played = fault.played.plan;
    const Plan& advised = fault.advice.variation.front().plan;
    MoveRater second(problem, hasty, stop);
    if (!second.hasMove() || second.rate(played).loss - second.rate(advised).loss <= Ruling::tolerance)
        return false;

    const std::optional<Problem> mirrored = problem.mirrored();
    if (!mirrored)
        return true;
    const std::optional<Plan> bad = reflectionOf(played, problem, *mirrored);
    const std::optional<Plan> good = reflectionOf(advised, problem, *mirrored);
    if (!bad || !good)
        return false;
    MoveRater third(*mirrored, thorough, stop);
    return third.hasMove() && rulingOn(*mirrored, third, *good, openers).passes()
        && !rulingOn(*mirrored, third, *bad, openers).passes();
}

} // namespace fangkuai::coach
