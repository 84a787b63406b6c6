#include "ai/coach/OpenerIndex.h"

#include "ai/exercises/OpenerShape.h"
#include "ai/moves/ModernPlacements.h"

#include <algorithm>
#include <unordered_map>

namespace fangkuai::coach {
namespace {

using Outline = exercises::tasks::Build::Outline;

/// The shape of one bag of an opener, partly built.
struct PartialShape {
    Field field{};
    /// The outlines that are still empty, moved down past any rows that have been cleared.
    std::vector<Outline> open{};

    /// Fills the outline at \a index. Returns nothing if it would hang in the air, or its spin would not clear its
    /// rows.
    [[nodiscard]] std::optional<PartialShape> with(std::size_t index) const
    {
        const Outline& outline = open[index];
        const auto rests = [&](Point cell) { return cell.y == 0 || field.isFilled(cell + oneDown); };
        PartialShape next = *this;
        const Column cleared = next.field.lock(outline.cells);
        if (std::ranges::none_of(outline.cells, rests)
            || (outline.spin != Spin::None && countBits(cleared) != outline.rows))
            return std::nullopt;
        next.open.erase(next.open.begin() + static_cast<std::ptrdiff_t>(index));
        for (Outline& later : next.open) {
            for (Point& cell : later.cells)
                cell.y -= countBits(cleared & rowsBelow(cell.y));
        }
        return next;
    }

    friend bool operator==(const PartialShape&, const PartialShape&) = default;
};

/// The key is the hash of the field.
using PartialShapes = std::unordered_multimap<std::uint64_t, PartialShape>;

/// Adds \a partial and all that can follow from it. Sets \a finished to the field that the whole shape leaves.
void addPartialShapes(PartialShapes& partials, const PartialShape& partial, Field& finished)
{
    if (partial.open.empty()) {
        finished = partial.field;
        return;
    }
    const auto [first, last] = partials.equal_range(partial.field.hash());
    if (std::any_of(first, last, [&](const auto& known) { return known.second == partial; }))
        return;
    partials.emplace(partial.field.hash(), partial);
    for (std::size_t index = 0; index < partial.open.size(); ++index) {
        if (const std::optional<PartialShape> next = partial.with(index))
            addPartialShapes(partials, *next, finished);
    }
}

PartialShapes partialShapesOf(const exercises::Opener::Variant& variant, bool isMirrored)
{
    PartialShapes partials;
    Field field;
    for (const std::vector<exercises::tasks::Build>& shapes : variant.bags) {
        const Field start = field;
        for (const exercises::tasks::Build& shape : shapes)
            addPartialShapes(partials, {start, (isMirrored ? exercises::mirroredShape(shape) : shape).outlines}, field);
    }
    return partials;
}

PartialShapes partialShapesOf(std::span<const exercises::Opener> openers)
{
    PartialShapes partials;
    for (const exercises::Opener& opener : openers) {
        for (const exercises::Opener::Variant& variant : opener.variants) {
            for (const bool isMirrored : {false, true})
                partials.merge(partialShapesOf(variant, isMirrored));
        }
    }
    return partials;
}

bool fillsOutline(const Placement& placement, const Outline& outline)
{
    return placement.piece.type == outline.type && modernRules().cells(placement.piece) == outline.cells
        && placement.spin >= outline.spin;
}

/// Whether \a supply can go on building until the shape is whole, or until the next piece is out of sight.
bool canGoOn(const PartialShape& partial, const solver::Supply& supply)
{
    if (partial.open.empty() || supply.size() <= 1)
        return true;
    for (std::size_t index = 0; index < partial.open.size(); ++index) {
        const Outline& outline = partial.open[index];
        const std::optional<solver::Supply> rest = supply.after(outline.type);
        const std::optional<PartialShape> next = rest ? partial.with(index) : std::nullopt;
        if (next
            && std::ranges::any_of(placementsOf(partial.field, outline.type, MoveSet::QuarterTurns),
                                   [&](const Placement& each) { return fillsOutline(each, outline); })
            && canGoOn(*next, *rest))
            return true;
    }
    return false;
}

} // namespace

struct OpenerIndex::Data {
    PartialShapes partials;
};

OpenerIndex::OpenerIndex(std::span<const exercises::Opener> openers)
    : data_(std::make_shared<const Data>(Data{partialShapesOf(openers)}))
{
}

bool OpenerIndex::follows(const Problem& problem, const Plan& plan) const
{
    // An attack may have lifted an opener that was under way.
    const int lifted = problem.board.garbageRows();
    const bool mayBeLifted = infoOf(problem.kind).hasTwoSeats() && lifted < problem.board.stackHeight();
    if (!problem.ruleSet().isLikeModern() || (lifted > 0 && !mayBeLifted))
        return false;
    Field field(problem.board);
    field.removeBottomRows(lifted);
    const Placement placement{plan.placement.piece.moved({0, -lifted}), plan.placement.spin};

    const solver::Supply supply{typesOf(std::span(problem.queue).first(problem.seen)), problem.heldPiece};
    const std::optional<solver::Supply> rest = supply.after(placement.piece.type);

    const auto [first, last] = data_->partials.equal_range(field.hash());
    return rest && std::any_of(first, last, [&](const auto& entry) {
               const PartialShape& partial = entry.second;
               const auto outline = std::ranges::find_if(
                   partial.open, [&](const Outline& each) { return fillsOutline(placement, each); });
               if (partial.field != field || outline == partial.open.end())
                   return false;
               const std::optional<PartialShape> next = partial.with(outline - partial.open.begin());
               return next && canGoOn(*next, *rest);
           });
}

} // namespace fangkuai::coach
