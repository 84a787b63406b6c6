#include "ai/solver/Successors.h"

#include "ai/moves/Moves.h"
#include "game/core/Random.h"

namespace fangkuai::solver {
namespace {

/// One rotation of a piece.
struct Stamp {
    /// Four columns, as in Gaps.
    std::uint32_t cells = 0;
    /// Of the box around the cells, from the piece's origin.
    Point corner{};
    int top = 0;
};

ByPiece<std::array<Stamp, 4>> makeStamps()
{
    ByPiece<std::array<Stamp, 4>> stamps;
    for (const PieceType type : allPieceTypes) {
        for (int rotation = 0; rotation < 4; ++rotation) {
            const Cells& cells = modernRules().orientation(type, rotation).offsets;
            Stamp& stamp = stamps[indexOf(type)][rotation];
            stamp = {.corner = {cells.front().x, lowestRow(cells)}, .top = highestRow(cells)};
            for (const Point cell : cells)
                stamp.cells |= 1U << ((cell.x - stamp.corner.x) * Gaps::columnBits + cell.y - stamp.corner.y);
        }
    }
    return stamps;
}

/// Those of the \a gaps that have a filled cell somewhere above.
Gaps roofed(Gaps gaps)
{
    const std::uint64_t rows = gaps.rows() * Gaps::bottomRow;
    const auto under = [rows](std::uint64_t columns) {
        std::uint64_t shade = rows & ~columns;
        shade |= shade >> 1 & 0x7F * Gaps::bottomRow;
        shade |= shade >> 2 & 0x3F * Gaps::bottomRow;
        shade |= shade >> 4 & 0x0F * Gaps::bottomRow;
        return columns & shade;
    };
    return {under(gaps.left), under(gaps.right)};
}

/// Gaps that are wide, open to the sky and in few parts are the easiest to fill. The weights were tuned on the
/// positions that a search looks at.
int costOf(Gaps rest)
{
    const Gaps rightEnds = rest.without(rest.movedLeft());
    const Gaps narrow = rightEnds.without(rest.movedRight());
    const Gaps shafts = narrow.within(narrow.movedDown());
    const Gaps hidden = roofed(rest);
    const Gaps ceilings = hidden.without(rest.movedDown());
    return 2 * rightEnds.count() + shafts.count() + 5 * hidden.count() + 2 * ceilings.count();
}

void addSteps(Gaps gaps, PieceType type, Reach reach, std::vector<Successor>& steps)
{
    static const auto stamps = makeStamps();
    const int rows = heightOf(gaps.rows());
    const Gaps hidden = roofed(gaps);
    modernGenerator().placements(gaps.field(), modernRules().spawned(type)).forEach([&](const Placement& placement) {
        const Piece& piece = placement.piece;
        const Stamp& stamp = stamps[indexOf(type)][piece.rotation];
        if (piece.origin.y + stamp.top >= rows)
            return;
        const Point corner = piece.origin + stamp.corner;
        const Gaps cells = Gaps::at(stamp.cells << corner.y, corner.x);
        const bool isDrop = cells.within(hidden).isEmpty();
        if (const Gaps rest = gaps.after(cells); rest.splitsIntoFours() && (isDrop || reach == Reach::Anywhere))
            steps.push_back({rest, piece, isDrop, costOf(rest)});
    });
}

} // namespace

const std::vector<Successor>& SuccessorFinder::stepsOf(Gaps gaps, PieceType type, Reach reach)
{
    List& list = lists_[scramble(gaps.left + scramble(gaps.right << 3 | indexOf(type))) & (lists_.size() - 1)];
    if (list.gaps != gaps || list.type != type || list.reach != reach) {
        list.gaps = gaps;
        list.type = type;
        list.reach = reach;
        list.steps.clear();
        addSteps(gaps, type, reach, list.steps);
    }
    return list.steps;
}

std::optional<Placement> playable(Gaps gaps, const Successor& step)
{
    if (step.isDrop)
        return Placement{step.piece};
    for (const Spin spin : {Spin::None, Spin::Mini, Spin::Full}) {
        if (const Placement placement{step.piece, spin}; hasRoute(gaps.field(), placement))
            return placement;
    }
    return std::nullopt;
}

} // namespace fangkuai::solver
