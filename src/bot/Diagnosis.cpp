#include "bot/Diagnosis.h"

#include "bot/PlacementGenerator.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace fangkuai::bot {
namespace {

/// By the generator, and not by the evaluation's patterns: what the coach says must be exactly true.
bool offersTSpin(const Rules& rules, const Field& field)
{
    bool offers = false;
    PlacementGenerator(rules).placements(field, rules.spawned(PieceType::T)).forEach([&](const Placement& placement) {
        offers |= placement.spin == Spin::Full && Field(field).lock(rules, placement.piece) != 0;
    });
    return offers;
}

int deepGapsIn(const Field& field)
{
    constexpr int onlyAnIFills = 3;
    const Heights heights = field.heights();
    int gaps = 0;
    for (int x = 0; x < Field::width; ++x) {
        const int left = x > 0 ? heights[x - 1] : Field::height;
        const int right = x + 1 < Field::width ? heights[x + 1] : Field::height;
        gaps += std::min(left, right) - heights[x] >= onlyAnIFills ? 1 : 0;
    }
    return gaps;
}

int roughnessOf(const Field& field)
{
    const Heights heights = field.heights();
    int steps = 0;
    for (int x = 1; x < Field::width; ++x)
        steps += std::abs(heights[x] - heights[x - 1]);
    return steps;
}

/// What a plan does to the board.
struct Effect {
    Effect(const Position& position, const Plan& plan) : after(position.board)
    {
        const Field before = after;
        const Cells cells = position.rules->cells(plan.placement.piece);
        const Column cleared = after.lock(cells);
        rows = countBits(cleared);
        isSpinClear = rows > 0 && plan.placement.spin != Spin::None;
        breaksChain = position.chain.lastWasDifficult && rows > 0 && rows < 4 && !isSpinClear;

        for (const Point cell : cells) {
            const int height = heightOf(before[cell.x]);
            if ((cleared >> cell.y & 1) != 0 || cell.y < height)
                continue;
            const Column waitingRows = before.rowsFullBut(cell.x) & ~rowsBelow(height) & ~cleared;
            blocksWell |= countBits(waitingRows & rowsBelow(cell.y)) >= 2;
            roofsGap |= cell.y > height && std::ranges::find(cells, cell + oneDown) == cells.end();
            if (const Column holes = before.holes(cell.x); holes != 0)
                topmostHoleBuried = std::max(topmostHoleBuried, heightOf(holes));
        }
    }

    Field after;
    int rows = 0;
    bool isSpinClear = false;
    bool breaksChain = false;
    bool blocksWell = false;
    bool roofsGap = false;
    /// Its row from 1, or 0 if none.
    int topmostHoleBuried = 0;
};

} // namespace

std::optional<Mistake::Reason> diagnose(const Position& position, const Plan& played, const Plan& better, Aim aim)
{
    using Reason = Mistake::Reason;
    constexpr int clearlyRougher = 4;
    const Field before(position.board);
    const Effect bad(position, played);
    const Effect good(position, better);
    // Whether the played move makes a measure worse than it was, and than the better move leaves it.
    const auto worsens = [&](auto measure, int by = 1) {
        return measure(bad.after) > measure(before) && measure(bad.after) >= measure(good.after) + by;
    };

    if (aim == Aim::Attack && !bad.isSpinClear) {
        if (good.isSpinClear && played.placement.piece.type == PieceType::T)
            return Reason::WastesTSpin;
        const Rules& rules = *position.rules;
        if (offersTSpin(rules, before) && !offersTSpin(rules, bad.after)
            && (good.isSpinClear || offersTSpin(rules, good.after)))
            return Reason::SpoilsTSpin;
    }
    if (bad.blocksWell && !good.blocksWell)
        return Reason::BlocksWell;
    if (bad.roofsGap && worsens(std::mem_fn(&Field::holeCount)))
        return Reason::CoversHole;
    if (aim == Aim::Attack && bad.breaksChain && !good.breaksChain)
        return Reason::BreaksBackToBack;
    if (bad.topmostHoleBuried > good.topmostHoleBuried)
        return Reason::BuriesHole;
    if (good.rows > bad.rows)
        return Reason::MissesClear;
    if (deepGapsIn(bad.after) > 1 && worsens(deepGapsIn))
        return Reason::LeavesDeepGap;
    if (before.stackHeight() > position.rules->visibleRows / 2 && worsens(std::mem_fn(&Field::stackHeight)))
        return Reason::StacksTooHigh;
    if (worsens(roughnessOf, clearlyRougher))
        return Reason::RoughensSurface;
    return std::nullopt;
}

} // namespace fangkuai::bot
