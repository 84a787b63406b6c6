#include "ai/coach/Judge.h"

#include "ai/coach/Clarity.h"
#include "ai/coach/Features.h"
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

/// Whether the move served a set-up that paid off, or made only holes that spins then opened.
bool wasPlanned(const Sequel& sequel, const Background& background)
{
    const Variation real = sequel.steps();
    if (holesMadeBy(real.front()).empty())
        return background.isOfSetUp;
    return paysOff(real) || (background.isOfSetUp && stepThatMends(real));
}

/// Gives the fault of \a ruling its cost, or withdraws a fault that cost nothing.
Ruling withCost(Ruling ruling, const Sequel& sequel)
{
    ruling.cost = ruling.fault ? costOf(*ruling.fault, sequel) : std::nullopt;
    if (!ruling.cost)
        return {ruling.shortfall};
    ruling.shortfall = std::max(ruling.shortfall.value(), ruling.loss);
    return ruling;
}

/// Judges moves in one position.
class Judge {
public:
    Judge(const Problem& problem, Proficiency proficiency, const OpenerIndex& openers, const std::stop_token& stop)
        : problem_(problem),
          position_(problem.position()),
          proficiency_(proficiency),
          openers_(openers),
          stop_(stop),
          strong_(position_, problem.judgedAs(), Proficiency::Expert, stop)
    {
    }

    /// The first of \a plans is the move, and any others are what followed it.
    Ruling rulingOn(std::vector<Plan> plans)
    {
        if (!strong_.hasMove() || strong_.isDoomed())
            return {.shortfall = std::nullopt};
        // Swapping a piece for another of its type is the same as playing it.
        plans.front() = problem_.turn().planFor(plans.front().placement);
        if (openers_.follows(problem_, plans.front()))
            return {};
        Ruling ruling{strong_.shortfallOf(plans)};
        if (strong_.lossOf(plans) <= Ruling::tolerance || !own().hasMove() || own().lossOf(plans) <= Ruling::tolerance)
            return ruling;

        std::vector<std::vector<Plan>> lines{own().plainestOfTheBest()};
        for (const Plan& move : own().otherBestMoves())
            lines.push_back(own().lineAfter(move));
        for (const std::vector<Plan>& line : lines) {
            if (!ruling.fault)
                compare(ruling, plans, line);
        }
        return ruling;
    }

    Ruling rulingOn(const Sequel& sequel, const Background& background)
    {
        const RecordedTurn& turn = sequel.turn();
        Ruling asMeant = rulingOn(sequel.plans());
        if (!asMeant.shortfall || openers_.follows(problem_, turn.played))
            return {asMeant.shortfall};

        const bool isPlanned = wasPlanned(sequel, background);
        const VariationStep move = stepOf(turn);
        const bool doesHarm = isPlanned ? sealsCells(move) : asMeant.fault || !holesMadeBy(move).empty();
        if (doesHarm && !wasLookedAt(turn, background.usual)) {
            if (std::optional<Ruling> slip = slipIn(sequel, asMeant, isPlanned))
                return withCost(std::move(*slip), sequel);
        }
        return isPlanned ? Ruling{std::min(*asMeant.shortfall, Ruling::tolerance)}
                         : withCost(std::move(asMeant), sequel);
    }

private:
    /// Returns the ruling that the move was a slip, if a good one that the player could have meant lay one key away.
    std::optional<Ruling> slipIn(const Sequel& sequel, const Ruling& asMeant, bool hasPaidOff)
    {
        constexpr int mostLossOfTheMeant = 25;
        constexpr int leastLoss = 5;
        std::vector<Plan> plans = sequel.plans();
        const Plan played = plans.front() = problem_.turn().planFor(plans.front().placement);
        const std::vector<Plan> nearMoves = movesMeantBy(sequel.turn());
        for (const Plan& meant : nearMoves) {
            const int loss = strong_.lossAgainst(meant, {&played, 1});
            // A player may make the best of a slip, but even in hindsight it is then worse than what they meant.
            if (loss < leastLoss || strong_.lossOf({&meant, 1}) > mostLossOfTheMeant || !own().hasMove()
                || (hasPaidOff && strong_.lossAgainst(meant, plans) <= Ruling::tolerance))
                continue;
            if (auto fault = explainSlip(problem_, played, own().lineAfter(meant), proficiency_))
                return Ruling{asMeant.shortfall, std::move(fault), loss};
        }

        // What was meant may have been no good move either, and then the advice stays as it is.
        const auto seals = [&](const Plan& plan) { return sealsCells(stepOf(problem_.turn(), plan)); };
        if (!asMeant.fault || hasPaidOff || !seals(played) || std::ranges::all_of(nearMoves, seals))
            return std::nullopt;
        Ruling ruling = asMeant;
        ruling.fault->isSlip = true;
        return ruling;
    }

    MoveRater& own()
    {
        if (proficiency_ == Proficiency::Expert)
            return strong_;
        return own_ ? *own_ : own_.emplace(position_, problem_.judgedAs(), proficiency_, stop_);
    }

    /// Gives \a ruling a fault if the \a better line is clearly so, both as this player and as a strong one would see
    /// it.
    void compare(Ruling& ruling, std::span<const Plan> plans, std::span<const Plan> better)
    {
        const int loss = std::min(own().lossAgainst(better.front(), plans), strong_.lossAgainst(better.front(), plans));
        if (loss <= Ruling::tolerance)
            return;
        std::optional<Explanation> fault = explain(problem_, own().lineAfter(plans.front()), better, proficiency_);
        constexpr int leastDebatableLoss = 10;
        if (fault && isFairToAsk(problem_, *fault, proficiency_)
            && (isPlainToSee(fault->reason)
                || strong_.lossAgainst(better.front(), plans, MoveRater::Harm::Debatable) >= leastDebatableLoss)) {
            ruling.fault = std::move(fault);
            ruling.loss = loss;
        }
    }

    const Problem& problem_;
    Position position_;
    Proficiency proficiency_;
    const OpenerIndex& openers_;
    const std::stop_token& stop_;
    MoveRater strong_;
    std::optional<MoveRater> own_;
};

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

std::optional<Ruling> judge(const Problem& problem, const Plan& played, Proficiency proficiency,
                            const OpenerIndex& openers, const std::stop_token& stop)
{
    Ruling ruling = Judge(problem, proficiency, openers, stop).rulingOn({played});
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(ruling));
}

std::optional<Ruling> judge(const Sequel& sequel, const Background& background, const OpenerIndex& openers,
                            const std::stop_token& stop)
{
    Ruling ruling = Judge(sequel.turn().problem, background.proficiency, openers, stop).rulingOn(sequel, background);
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(ruling));
}

std::optional<Plan> hintFor(const Position& position, GameKind game, Proficiency proficiency,
                            const std::stop_token& stop)
{
    const MoveRater rater(position, game, proficiency, stop);
    const std::optional<Plan> plan = rater.hasMove() ? std::optional(rater.plainestOfTheBest().front()) : std::nullopt;
    return stop.stop_requested() ? std::nullopt : plan;
}

std::optional<Advice> advise(const Problem& problem, Proficiency proficiency, const std::stop_token& stop)
{
    const MoveRater rater(problem.position(), problem.judgedAs(), proficiency, stop);
    if (!rater.hasMove())
        return std::nullopt;
    const std::vector<Plan> best = rater.plainestOfTheBest();
    return stop.stop_requested() ? std::nullopt : std::optional(adviceOf(problem, best, proficiency));
}

bool isCertain(const Problem& problem, const Explanation& fault, Proficiency proficiency, const OpenerIndex& openers,
               const std::stop_token& stop)
{
    const std::optional<Problem> mirrored = problem.mirrored();
    if (!mirrored)
        return true;
    const std::optional<Plan> bad = reflectionOf(fault.played.plan, problem, *mirrored);
    const std::optional<Plan> good = reflectionOf(fault.advice.variation.front().plan, problem, *mirrored);
    if (!bad || !good)
        return false;
    Judge judge(*mirrored, proficiency, openers, stop);
    return judge.rulingOn({*good}).passes() && !judge.rulingOn({*bad}).passes();
}

} // namespace fangkuai::coach
