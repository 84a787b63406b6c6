#include "ai/coach/Cost.h"

#include "ai/coach/Features.h"

#include <numeric>

namespace fangkuai::coach {
namespace {

using Steps = std::span<const VariationStep>;
using Unit = Cost::Unit;

/// A move and the next six, which is as far as the longest advised line goes.
constexpr std::size_t horizon = Problem::longestQueue;

Steps firstOf(Steps steps, std::size_t most)
{
    return steps.first(std::min(most, steps.size()));
}

template <class Measure>
int totalOf(Steps steps, Measure measure)
{
    return std::transform_reduce(steps.begin(), steps.end(), 0, std::plus(), measure);
}

int attackIn(Steps steps)
{
    return totalOf(steps, [](const VariationStep& step) { return step.attack; });
}

int rowsIn(Steps steps)
{
    return totalOf(steps, [](const VariationStep& step) { return step.clear.rows; });
}

int rowsInFeats(Steps steps)
{
    return totalOf(steps, [](const VariationStep& step) { return step.isFeat() ? step.clear.rows : 0; });
}

/// Garbage that rose meanwhile is not the player's doing, so this and the next function leave it out.
int heightAfter(Steps steps)
{
    return steps.back().after().stackHeight() - totalOf(steps, std::mem_fn(&VariationStep::risenBefore));
}

int rowsWithHolesAfter(Steps steps)
{
    return rowsAmong(holesIn(steps.back().after())) - totalOf(steps, std::mem_fn(&VariationStep::risenBefore));
}

std::optional<Cost> ifAny(Unit unit, int amount)
{
    return amount > 0 ? std::optional(Cost{unit, amount}) : std::nullopt;
}

/// Compares what the player really did with the advised line.
class Reckoning {
public:
    Reckoning(const Explanation& fault, const Sequel& sequel)
        : fault_(fault),
          sequel_(sequel),
          real_(sequel.steps()),
          soon_(firstOf(real_, horizon)),
          advised_(fault.advice.variation),
          sameLength_(firstOf(real_, advised_.size()))
    {
    }

    [[nodiscard]] std::optional<Cost> cost() const
    {
        using enum Reason;
        if (fault_.reason != TopsOut && !isSealingSlip() && (didAsWell() || servedASpin()))
            return std::nullopt;
        switch (fault_.reason) {
        case TopsOut:
            return soon_.back().endsGame ? std::optional(Cost{Unit::Game, 1}) : std::nullopt;
        case BlocksWell:
        case CoversHole:
            return ofHoles(holesMadeBy(real_.front()));
        case BuriesHole:
            return ofHoles({buriedHole()});
        case WastesTSpin:
        case SpoilsTSpin:
        case MissesTSpin:
            return ofMissing([](const VariationStep& step) { return step.clear.spin == Spin::Full && step.isFeat(); });
        case MissesQuad:
        case BurnsRows:
        case BreaksBackToBack:
            return ofMissing(&VariationStep::isFeat);
        case MissesPerfectClear:
            return ofMissing([](const VariationStep& step) { return step.clear.perfect; });
        case IgnoresGarbage:
            return soon_.size() > 1
                ? ifAny(Unit::RowsHigher, std::min(soon_[1].risenBefore, advised_.front().cancelled))
                : std::nullopt;
        case MissesClear:
        case SlowsDigging:
            return isWhole() ? ifAny(Unit::RowsCleared, rowsIn(advised_) - rowsIn(sameLength_)) : std::nullopt;
        case StacksTooHigh:
            return ifAny(Unit::RowsHigher, heightAfter(sameLength_) - heightAfter(firstOf(advised_, real_.size())));
        case LeavesDeepGap:
        case RoughensSurface:
        case MisfitsNextPieces:
            break;
        }
        if (hasWideWell(soon_.back().after()))
            return std::nullopt;
        return ifAny(Unit::RowsBlocked,
                     std::min(rowsWithHolesAfter(sameLength_), rowsWithHolesAfter(soon_))
                         - rowsWithHolesAfter(advised_));
    }

private:
    /// Whether the game went on for as long as the advised line, or was lost before that.
    [[nodiscard]] bool isWhole() const { return real_.size() >= advised_.size() || real_.back().endsGame; }

    /// Such a slip is worth knowing of, however well the player then mends it.
    [[nodiscard]] bool isSealingSlip() const { return fault_.isSlip && sealsCells(real_.front()); }

    [[nodiscard]] bool didAsWell() const
    {
        // A strong attack may be worth a higher or rougher stack, and that choice is the player's.
        constexpr int strongAttack = 4;
        if (!isPlainToSee(fault_.reason) && valuesSpins(sequel_.turn().problem.aim())
            && attackIn(soon_) >= std::max(attackIn(advised_), strongAttack))
            return true;
        const auto matches = [&](Steps own) {
            return !own.back().endsGame && own.size() >= advised_.size() && attackIn(own) >= attackIn(advised_)
                && rowsIn(own) >= rowsIn(advised_) && rowsWithHolesAfter(own) <= rowsWithHolesAfter(advised_)
                && heightAfter(own) <= heightAfter(advised_) + 1;
        };
        return matches(sameLength_) || matches(soon_);
    }

    /// Whether the piece became the roof of a T-spin that the player made soon after.
    [[nodiscard]] bool servedASpin() const
    {
        for (std::size_t step = 1; step < soon_.size(); ++step) {
            const Piece piece = soon_[step].plan.placement.piece.moved({0, -soon_[step].risenBefore});
            if (soon_[step].isSpinClear() && roleIn(soon_.first(step), piece) == SpinRole::Roof)
                return true;
        }
        return false;
    }

    [[nodiscard]] Point buriedHole() const
    {
        const std::vector<Point> holes = holesIn(real_.front().after());
        return *std::ranges::find(holes, fault_.evidence.column, &Point::x);
    }

    [[nodiscard]] std::optional<Cost> ofHoles(const std::vector<Point>& holes) const
    {
        const std::optional<int> step = stepThatMends(real_, holes);
        if (!step)
            return ifAny(Unit::RowsBlocked, rowsAmong(holes));
        if (!isSealingSlip() && (*step < std::ssize(soon_) || paysOff(real_)))
            return std::nullopt;
        if (infoOf(sequel_.turn().problem.judgedAs()).ranking != Ranking::Time)
            return Cost{Unit::PiecesToMend, *step};
        return Cost{Unit::TenthsToMend, std::max(static_cast<int>(sequel_.timeTo(*step) / Millis(100)), 1)};
    }

    template <class Predicate>
    [[nodiscard]] std::optional<Cost> ofMissing(Predicate isMadeGood) const
    {
        if (firstStep(soon_, isMadeGood))
            return std::nullopt;
        if (!isWhole())
            return ofHoles(holesMadeBy(real_.front()));
        if (sequel_.turn().problem.aim() == Aim::Attack)
            return ifAny(Unit::RowsOfAttack, attackIn(advised_) - attackIn(soon_));
        return ifAny(Unit::RowsInFeats, rowsInFeats(advised_) - rowsInFeats(soon_));
    }

    const Explanation& fault_;
    const Sequel& sequel_;
    Variation real_;
    Steps soon_;
    Steps advised_;
    Steps sameLength_;
};

} // namespace

bool paysOff(std::span<const VariationStep> real)
{
    constexpr std::size_t threeBags = 21;
    const std::optional<int> mended = stepThatMends(firstOf(real, threeBags));
    if (!mended)
        return false;
    const Steps way = real.first(*mended + 1);
    return way.back().clear.perfect
        || (firstStep(way, &VariationStep::isSpinClear) && !firstStep(way, &VariationStep::isSmallClear));
}

std::optional<Cost> costOf(const Explanation& fault, const Sequel& sequel)
{
    return Reckoning(fault, sequel).cost();
}

} // namespace fangkuai::coach
