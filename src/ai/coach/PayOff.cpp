#include "ai/coach/PayOff.h"

#include "ai/coach/Features.h"

namespace fangkuai::coach {
namespace {

using Steps = std::span<const VariationStep>;

std::optional<PayOff> featIn(Steps variation, Aim aim)
{
    if (const auto step = firstStep(variation, [](const VariationStep& each) { return each.clear.perfect; }))
        return payOffAt(variation, *step);
    // An overhang looks like a slip until its spin is named, so that spin comes before a larger clear.
    for (int step = 1; step < std::ssize(variation); ++step) {
        if (variation[step].isSpinClear() && payOffAt(variation, step).kind == PayOff::Kind::Roofs)
            return payOffAt(variation, step);
    }
    const auto isLarge = [&](const VariationStep& each) {
        return each.clear.rows >= 4 || (valuesSpins(aim) && each.clear.spin == Spin::Full && each.clear.rows >= 2);
    };
    std::optional<int> step = firstStep(variation, isLarge);
    if (!step && valuesSpins(aim))
        step = firstStep(variation, &VariationStep::isSpinClear);
    return step ? std::optional(payOffAt(variation, *step)) : std::nullopt;
}

/// Returns the earliest step at which the \a gain of the steps so far is greatest, or nothing if it is never above 0.
template <class Gain>
std::optional<PayOff> greatest(PayOff::Kind kind, Steps variation, Gain gain)
{
    PayOff best{kind};
    for (int step = 0; step < std::ssize(variation); ++step) {
        if (const int count = gain(variation.first(step + 1)); count > best.count)
            best = {kind, step, count};
    }
    return best.count > 0 ? std::optional(best) : std::nullopt;
}

int greyRowsDug(Steps variation)
{
    return variation.front().board.garbageRows() - variation.back().after().garbageRows();
}

int holesMended(Steps variation)
{
    return static_cast<int>(std::ssize(holesIn(variation.front().board))
                            - std::ssize(holesIn(variation.back().after())));
}

int rowsCleared(Steps variation)
{
    int rows = 0;
    for (const VariationStep& step : variation)
        rows += step.clear.rows;
    return rows;
}

/// Returns the first slot for two rows or more that the first piece helps to build.
std::optional<PayOff> slotBuiltIn(Steps variation)
{
    for (int step = 0; step < std::ssize(variation); ++step) {
        const std::optional<Slot> slot = slotIn(*variation[step].rules, variation[step].after());
        if (slot && slot->rows > 1 && roleIn(variation.first(step + 1), slot->piece) != SpinRole::None)
            return PayOff{PayOff::Kind::SlotReady, step, slot->rows};
    }
    return std::nullopt;
}

} // namespace

PayOff payOffAt(std::span<const VariationStep> variation, int step)
{
    using enum PayOff::Kind;
    const VariationStep& feat = variation[step];
    if (step == 0 || !feat.isSpinClear() || feat.type() != PieceType::T || feat.clear.perfect)
        return {Clear, step};
    const SpinRole role = roleIn(variation.first(step), feat.plan.placement.piece);
    return {role == SpinRole::Roof ? Roofs : (role == SpinRole::Wall ? SetsUp : Clear), step};
}

PayOff payOffOf(std::span<const VariationStep> variation, Aim aim)
{
    using enum PayOff::Kind;
    const std::optional<PayOff> digging = greatest(Digs, variation, greyRowsDug);
    if (digging && aim == Aim::Dig)
        return *digging;
    if (const std::optional<PayOff> feat = featIn(variation, aim))
        return *feat;
    if (const std::optional<PayOff> slot = valuesSpins(aim) ? slotBuiltIn(variation) : std::nullopt)
        return *slot;
    if (digging)
        return *digging;
    if (const std::optional<PayOff> mending = greatest(Mends, variation, holesMended))
        return *mending;
    if (valuesQuads(aim) && wellOf(variation.front().board).depth < 4) {
        if (const auto step =
                firstStep(variation, [](const VariationStep& each) { return wellOf(each.after()).depth >= 4; }))
            return {QuadReady, *step};
    }

    const auto makesHole = [](const VariationStep& each) { return !holesMadeBy(each).empty(); };
    const int length = static_cast<int>(variation.size());
    const int clean = firstStep(variation, makesHole).value_or(length);
    if (const auto rows = valuesQuads(aim) ? std::nullopt : greatest(CleanRows, variation.first(clean), rowsCleared))
        return *rows;
    if (clean > 0)
        return {NoHoles, clean - 1};
    return greatest(Rows, variation, rowsCleared).value_or(PayOff{Survives, length - 1});
}

} // namespace fangkuai::coach
