#include "ai/coach/Diagnosis.h"

#include "ai/coach/Features.h"

#include <functional>

namespace fangkuai::coach {
namespace {

using Answer = std::optional<Diagnosis>;

/// The highest of the old holes that a piece lies above, and how many of its cells do.
struct BuriedHole {
    Point hole{};
    int cells = 0;
};

/// A full T-spin is worth twice its rows and a mini is worth 1, so that a mini ranks below any full spin.
int spinWorthOf(const VariationStep& step)
{
    if (step.type() != PieceType::T)
        return 0;
    return step.clear.spin == Spin::Full ? 2 * step.clear.rows : (step.isSpinClear() ? 1 : 0);
}

int slotRowsAfter(const VariationStep& step)
{
    return slotIn(*step.rules, step.after()).value_or(Slot()).rows;
}

/// One of the two moves, with what follows it.
struct Alternative {
    explicit Alternative(std::span<const VariationStep> steps)
        : variation(steps), move(steps.front()), after(move.after())
    {
    }

    template <class Predicate>
    [[nodiscard]] std::optional<int> first(Predicate wanted) const
    {
        return firstStep(variation, wanted);
    }

    [[nodiscard]] int spinWorth() const
    {
        int worth = 0;
        for (const VariationStep& step : variation)
            worth += spinWorthOf(step);
        return worth;
    }

    [[nodiscard]] BuriedHole buriedHole() const
    {
        const std::vector<Point> cells = move.afterClear(move.cells());
        const std::vector<Point> holes = holesIn(after);
        for (const Point hole : move.afterClear(holesIn(move.board))) {
            const auto above = std::ranges::count_if(cells, [&](Point p) { return p.x == hole.x && p.y > hole.y; });
            if (above > 0 && std::ranges::find(holes, hole) != holes.end())
                return {hole, static_cast<int>(above)};
        }
        return {};
    }

    std::span<const VariationStep> variation;
    const VariationStep& move;
    Board after;
};

/// Whether the holes that the first piece of \a variation makes are a slot for a T, at once or at a later step.
bool roofsASlot(std::span<const VariationStep> variation)
{
    for (std::size_t step = 0; step < variation.size(); ++step) {
        if (step > 0 && variation[step].isSpinClear()
            && roleIn(variation.first(step), variation[step].plan.placement.piece) == SpinRole::Roof)
            return true;
        const std::optional<Slot> slot = slotIn(*variation[step].rules, variation[step].after());
        if (slot && slot->rows > 1 && roleIn(variation.first(step + 1), slot->piece) == SpinRole::Roof)
            return true;
    }
    return false;
}

/// Compares the played move with the better one. Each public check looks for one Reason.
class Comparison {
public:
    Comparison(const Problem& problem, std::span<const VariationStep> played, std::span<const VariationStep> better,
               Proficiency proficiency)
        : problem_(problem),
          before_(problem.board),
          aim_(problem.aim()),
          proficiency_(proficiency),
          bad_(played),
          good_(better)
    {
    }

    [[nodiscard]] Answer topsOut() const
    {
        const std::optional<int> end = bad_.first(&VariationStep::endsGame);
        if (!end || good_.first(&VariationStep::endsGame).value_or(Problem::longestQueue) <= *end)
            return {};
        return Diagnosis{Reason::TopsOut, {.later = *end}};
    }

    [[nodiscard]] Answer missesPerfectClear() const
    {
        return misses(Reason::MissesPerfectClear, [](const VariationStep& step) { return step.clear.perfect; });
    }

    [[nodiscard]] Answer wastesTSpin() const
    {
        const std::optional<int> spin =
            good_.first([](const VariationStep& step) { return step.type() == PieceType::T; });
        if (!spin || !expectsSpinAt(*spin) || bad_.move.type() != PieceType::T || bad_.move.isSpinClear()
            || good_.variation[*spin].clear.spin != Spin::Full || !good_.variation[*spin].isSpinClear()
            || good_.spinWorth() <= bad_.spinWorth())
            return {};
        return missed(Reason::WastesTSpin, *spin);
    }

    [[nodiscard]] Answer spoilsTSpin() const
    {
        const std::optional<int> spin = good_.first(isFullSpinClear);
        if (!knowsSpins() || !spin || (*spin > 0 && problem_.isInDanger()))
            return {};
        const std::optional<Slot> slot = slotIn(problem_.rules(), before_);
        if (!slot || bad_.move.isSpinClear() || slotRowsAfter(bad_.move) >= slot->rows
            || bad_.spinWorth() >= 2 * slot->rows
            || (!good_.move.isSpinClear() && slotRowsAfter(good_.move) < slot->rows))
            return {};
        return Diagnosis{Reason::SpoilsTSpin,
                         {.count = slot->rows, .column = slot->piece.origin.x + 1},
                         payOffAt(good_.variation, *spin)};
    }

    [[nodiscard]] Answer blocksWell() const
    {
        const Shaft well = wellOf(before_);
        const auto blocks = [&](const Alternative& alternative) {
            const auto isOverIt = [&](Point hole) { return hole.x == well.column; };
            return std::ranges::count_if(holesMadeBy(alternative.move), isOverIt) >= 2
                && !isForASpin(alternative.variation);
        };
        if (well.depth < 2 || bad_.move.clear.rows > well.depth - 2 || !blocks(bad_) || blocks(good_)
            || !betterStaysCleaner(well.depth))
            return {};
        return Diagnosis{Reason::BlocksWell, {.count = well.depth, .column = well.column}};
    }

    [[nodiscard]] Answer coversHole() const
    {
        const int holes = faultyHoles(bad_.variation);
        if (holes <= faultyHoles(good_.variation) || !betterStaysCleaner(holes))
            return {};
        return Diagnosis{Reason::CoversHole, {.count = holes, .column = holesMadeBy(bad_.move).front().x}};
    }

    [[nodiscard]] Answer breaksBackToBack() const
    {
        const std::optional<int> feat = featWorthTheWait();
        if (!knowsSpins() || problem_.chain.difficultInARow == 0 || !feat)
            return {};
        return Diagnosis{Reason::BreaksBackToBack, {.count = bad_.move.clear.rows}, payOffAt(good_.variation, *feat)};
    }

    /// Only the highest holes count, because the others must wait for them anyway.
    [[nodiscard]] Answer buriesHole() const
    {
        const BuriedHole bad = bad_.buriedHole();
        const BuriedHole good = good_.buriedHole();
        constexpr int rowsThatMatter = 2;
        if (bad.cells == 0 || (good.cells > 0 && good.hole.y >= bad.hole.y)
            || bad.hole.y + rowsThatMatter <= bad_.move.afterClear(holesIn(before_)).front().y)
            return {};
        // The better line must get to the hole, and sooner.
        const auto stepThatOpens = [&](const Alternative& alternative) {
            const std::vector<Point> old = holesIn(before_);
            const Point hole = *std::ranges::find(old, bad.hole.x, &Point::x);
            const std::vector<Point> left = alternative.move.afterClear({&hole, 1});
            const std::vector<Point> holes = holesIn(alternative.after);
            const bool isOpen = left.empty() || std::ranges::find(holes, left.front()) == holes.end();
            return isOpen ? 0 : stepThatMends(alternative.variation, left);
        };
        const std::optional<int> opened = stepThatOpens(good_);
        if (!opened || stepThatOpens(bad_).value_or(Problem::longestQueue) <= *opened)
            return {};
        return Diagnosis{
            Reason::BuriesHole, {.count = bad.cells, .column = bad.hole.x}, PayOff{PayOff::Kind::Opens, *opened}};
    }

    [[nodiscard]] Answer missesTSpin() const
    {
        const std::optional<int> spin = good_.first(isFullSpinClear);
        if (!spin || !expectsSpinAt(*spin) || good_.variation[*spin].clear.rows < 2 || bad_.first(isFullSpinClear))
            return {};
        // The move itself must be the spin, or put the roof on its slot.
        const PayOff::Kind part = payOffAt(good_.variation, *spin).kind;
        if (*spin > 0 && (proficiency_ < Proficiency::Expert || part != PayOff::Kind::Roofs))
            return {};
        return missed(Reason::MissesTSpin, *spin);
    }

    [[nodiscard]] Answer missesQuad() const
    {
        const auto isQuad = [](const VariationStep& step) { return step.clear.rows >= 4; };
        const int soon = valuesQuads(aim_) && proficiency_ > Proficiency::Beginner ? 1 : 0;
        return good_.first(isQuad).value_or(soon + 1) <= soon ? misses(Reason::MissesQuad, isQuad) : std::nullopt;
    }

    [[nodiscard]] Answer ignoresGarbage() const
    {
        constexpr int leastWorthCancelling = 2;
        if (problem_.isSafe() || bad_.move.clear.rows > 0 || good_.move.cancelled < leastWorthCancelling)
            return {};
        return Diagnosis{Reason::IgnoresGarbage,
                         {.count = problem_.waitingGarbage},
                         PayOff{PayOff::Kind::Cancels, 0, good_.move.cancelled}};
    }

    [[nodiscard]] Answer missesClear() const
    {
        if (good_.move.clear.rows <= bad_.move.clear.rows || (problem_.isSafe() && aim_ != Aim::Dig))
            return {};
        return Diagnosis{Reason::MissesClear, {.count = good_.move.clear.rows}};
    }

    [[nodiscard]] Answer digsSlower() const
    {
        const int last = static_cast<int>(std::min(bad_.variation.size(), good_.variation.size())) - 1;
        const int left = good_.variation[last].after().garbageRows();
        const int fewer = bad_.variation[last].after().garbageRows() - left;
        if (aim_ != Aim::Dig || last == 0 || fewer <= 0)
            return {};
        return Diagnosis{Reason::SlowsDigging,
                         {.count = fewer, .later = last},
                         PayOff{PayOff::Kind::Digs, last, before_.garbageRows() - left}};
    }

    [[nodiscard]] Answer burnsRows() const
    {
        const std::optional<int> feat = featWorthTheWait();
        if (!valuesQuads(aim_) || proficiency_ == Proficiency::Beginner || !feat
            || good_.variation[*feat].clear.rows < 4)
            return {};
        return Diagnosis{Reason::BurnsRows, {.count = bad_.move.clear.rows}, payOffAt(good_.variation, *feat)};
    }

    [[nodiscard]] Answer leavesDeepGap() const
    {
        const std::vector<Shaft> old = deepGapsIn(before_);
        const std::vector<Shaft> gaps = deepGapsIn(bad_.after);
        // Where quads pay, one deep gap is wanted as the well.
        const std::size_t wanted = valuesQuads(aim_) || aim_ == Aim::StackCleanly ? 1 : 0;
        if (gaps.size() <= std::max({wanted, old.size(), deepGapsIn(good_.after).size()}))
            return {};
        const Shaft gap = *std::ranges::find_if(
            gaps, [&](Shaft each) { return std::ranges::find(old, each.column, &Shaft::column) == old.end(); });
        return Diagnosis{Reason::LeavesDeepGap, {.count = gap.depth, .column = gap.column}};
    }

    [[nodiscard]] Answer stacksTooHigh() const
    {
        const int height = bad_.after.stackHeight();
        if (height
            <= std::max({problem_.rules().visibleRows * 3 / 5, before_.stackHeight(), good_.after.stackHeight()}))
            return {};
        return Diagnosis{Reason::StacksTooHigh, {.count = height}};
    }

    [[nodiscard]] Answer roughensSurface() const
    {
        constexpr int clearlyRougher = 3;
        const int roughness = roughnessOf(bad_.after);
        if (roughness <= roughnessOf(before_) || roughness < roughnessOf(good_.after) + clearlyRougher)
            return {};
        return Diagnosis{Reason::RoughensSurface};
    }

    /// Checks for a place for the next piece or, if the game shows none, for every piece.
    [[nodiscard]] Answer leavesNoPlace() const
    {
        std::vector<PieceType> types;
        if (problem_.rules().dealing.previews == 0)
            types.assign(allPieceTypes.begin(), allPieceTypes.end());
        else if (bad_.variation.size() > 1)
            types = {bad_.move.previews.front().type};
        for (const PieceType type : types) {
            if (!hasCleanPlace(problem_.rules(), bad_.after, type)
                && hasCleanPlace(problem_.rules(), good_.after, type))
                return Diagnosis{Reason::MisfitsNextPieces, {.piece = type}};
        }
        return {};
    }

    [[nodiscard]] Answer leadsToHole() const
    {
        const auto firstHole = [&](const Alternative& alternative) {
            for (int step = 1; step < std::ssize(alternative.variation); ++step) {
                if (faultyHoles(alternative.variation.subspan(step)) > 0
                    && !stepThatMends(alternative.variation.subspan(step)))
                    return step;
            }
            return 0;
        };
        const int step = firstHole(bad_);
        constexpr int furthestToFollow = 3;
        if (step == 0 || step > furthestToFollow || firstHole(good_) > 0)
            return {};
        return Diagnosis{Reason::MisfitsNextPieces, {.later = step, .piece = bad_.variation[step].type()}};
    }

    /// A move that leaves a hole of its own for good is no advice for a person, whatever it gains.
    [[nodiscard]] bool betterLeavesAHole() const
    {
        const auto holesOf = [](const Alternative& alternative) { return holesMadeBy(alternative.move).size(); };
        const bool mayLeaveOne = proficiency_ > Proficiency::Beginner && aim_ != Aim::StackCleanly;
        return holesOf(good_) > 0 && holesOf(good_) >= holesOf(bad_)
            && !(mayLeaveOne && stepThatMends(good_.variation));
    }

private:
    static bool isFullSpinClear(const VariationStep& step)
    {
        return step.isSpinClear() && step.clear.spin == Spin::Full;
    }

    [[nodiscard]] bool knowsSpins() const { return valuesSpins(aim_) && proficiency_ >= Proficiency::Spinner; }

    /// Whether the player should have played for a T-spin at that \a step. In danger, there is no time to wait for one.
    [[nodiscard]] bool expectsSpinAt(int step) const
    {
        constexpr int soon = 2;
        return knowsSpins() && step <= (problem_.isInDanger() ? 0 : soon);
    }

    /// If the played move is a small clear on a safe stack, returns the step at which the better line's first clear
    /// comes, provided that is a feat and comes soon.
    [[nodiscard]] std::optional<int> featWorthTheWait() const
    {
        constexpr int soon = 3;
        const std::optional<int> clear = good_.first([](const VariationStep& step) { return step.clear.rows > 0; });
        const bool isWorthIt = clear && *clear <= soon && good_.variation[*clear].isFeat();
        return isWorthIt && bad_.move.isSmallClear() && problem_.isSafe() ? clear : std::nullopt;
    }

    /// Whether the first pieces of the better line leave fewer than that many \a holes for good.
    [[nodiscard]] bool betterStaysCleaner(int holes) const
    {
        constexpr std::size_t piecesShown = 4;
        int left = 0;
        for (std::size_t step = 0; step < std::min(good_.variation.size(), piecesShown); ++step) {
            const auto rest = good_.variation.subspan(step);
            left += stepThatMends(rest) ? 0 : faultyHoles(rest);
        }
        return left < holes;
    }

    /// The search finds a spin under almost any overhang, but one larger than a T's slot is still a fault.
    [[nodiscard]] bool isForASpin(std::span<const VariationStep> variation) const
    {
        constexpr std::size_t mostUnderARoof = 4;
        return knowsSpins() && holesMadeBy(variation.front()).size() <= mostUnderARoof && roofsASlot(variation);
    }

    [[nodiscard]] int faultyHoles(std::span<const VariationStep> variation) const
    {
        const int holes = static_cast<int>(holesMadeBy(variation.front()).size());
        return holes == 0 || isForASpin(variation) ? 0 : holes;
    }

    [[nodiscard]] Answer missed(Reason reason, int step) const
    {
        return Diagnosis{reason, {.later = step}, payOffAt(good_.variation, step)};
    }

    template <class Predicate>
    [[nodiscard]] Answer misses(Reason reason, Predicate wanted) const
    {
        const std::optional<int> step = good_.first(wanted);
        return step && !bad_.first(wanted) ? missed(reason, *step) : std::nullopt;
    }

    const Problem& problem_;
    const Board& before_;
    Aim aim_;
    Proficiency proficiency_;
    Alternative bad_;
    Alternative good_;
};

} // namespace

std::optional<Diagnosis> diagnose(const Problem& problem, std::span<const VariationStep> played,
                                  std::span<const VariationStep> better, Proficiency proficiency)
{
    // What shows on the board at once comes before what only later moves show, unless the game or a perfect clear is at
    // stake.
    static constexpr std::array checks{
        &Comparison::missesPerfectClear, &Comparison::spoilsTSpin,     &Comparison::blocksWell,
        &Comparison::coversHole,         &Comparison::ignoresGarbage,  &Comparison::wastesTSpin,
        &Comparison::missesTSpin,        &Comparison::missesQuad,      &Comparison::breaksBackToBack,
        &Comparison::buriesHole,         &Comparison::missesClear,     &Comparison::burnsRows,
        &Comparison::digsSlower,         &Comparison::leavesDeepGap,   &Comparison::leavesNoPlace,
        &Comparison::stacksTooHigh,      &Comparison::roughensSurface, &Comparison::leadsToHole,
    };
    const Comparison comparison(problem, played, better, proficiency);
    Answer answer = comparison.topsOut();
    if (!answer && comparison.betterLeavesAHole())
        return std::nullopt;
    for (const auto check : checks)
        answer = answer ? answer : std::invoke(check, comparison);
    return answer;
}

} // namespace fangkuai::coach
