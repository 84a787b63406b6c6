#include "ai/solver/Successors.h"

#include "ai/moves/ModernPlacements.h"
#include "game/core/Random.h"

namespace fangkuai::solver {
namespace {

/// One rotation of a piece.
struct PieceMask {
    /// The cells in four columns, laid out as in Gaps.
    std::uint32_t cells = 0;
    /// The bottom left corner of the box around the cells, relative to the piece's origin.
    Point corner{};
    int top = 0;
};

ByPiece<std::array<PieceMask, 4>> makeMasks()
{
    ByPiece<std::array<PieceMask, 4>> masks;
    for (const PieceType type : allPieceTypes) {
        for (int rotation = 0; rotation < 4; ++rotation) {
            const Cells& cells = modernRules().orientation(type, rotation).offsets;
            PieceMask& mask = masks[indexOf(type)][rotation];
            mask = {.corner = {cells.front().x, lowestRow(cells)}, .top = highestRow(cells)};
            for (const Point cell : cells)
                mask.cells |= 1U << ((cell.x - mask.corner.x) * Gaps::columnBits + cell.y - mask.corner.y);
        }
    }
    return masks;
}

const PieceMask& maskOf(const Piece& piece)
{
    static const auto masks = makeMasks();
    return masks[indexOf(piece.type)][piece.rotation];
}

/// Gaps that are wide, open to the sky and in few parts are the easiest to fill. The weights were tuned on the
/// positions that a search looks at.
int costOf(Gaps rest)
{
    const Gaps rightEnds = rest.without(rest.movedLeft());
    const Gaps narrow = rightEnds.without(rest.movedRight());
    const Gaps shafts = narrow.within(narrow.movedDown());
    const Gaps hidden = rest.roofed();
    const Gaps ceilings = hidden.without(rest.movedDown());
    return 2 * rightEnds.count() + shafts.count() + 5 * hidden.count() + 2 * ceilings.count();
}

void addSuccessors(const PlacementGenerator& generator, Gaps gaps, PieceType type, Tucks tucks,
                   std::vector<Successor>& successors)
{
    const int rows = heightOf(gaps.rows());
    const Gaps hidden = gaps.roofed();
    generator.placements(gaps.field(), modernRules().spawned(type)).forEach([&](const Placement& placement) {
        const Piece& piece = placement.piece;
        if (piece.origin.y + maskOf(piece).top >= rows)
            return;
        const Gaps cells = cellsOf(piece);
        const bool isDrop = cells.within(hidden).isEmpty();
        if (const Gaps rest = gaps.after(cells); rest.splitsIntoFours() && (isDrop || tucks == Tucks::Allowed))
            successors.push_back({rest, piece, isDrop, costOf(rest)});
    });
}

} // namespace

Gaps cellsOf(const Piece& piece)
{
    const PieceMask& mask = maskOf(piece);
    const Point corner = piece.origin + mask.corner;
    return Gaps::at(mask.cells << corner.y, corner.x);
}

const std::vector<Successor>& SuccessorFinder::successorsOf(Gaps gaps, PieceType type, Tucks tucks)
{
    List& list = lists_[scramble(gaps.left + scramble(gaps.right << 3 | indexOf(type))) & (lists_.size() - 1)];
    if (list.gaps != gaps || list.type != type || list.tucks != tucks) {
        list.gaps = gaps;
        list.type = type;
        list.tucks = tucks;
        list.successors.clear();
        addSuccessors(generatorFor(rules_), gaps, type, tucks, list.successors);
    }
    return list.successors;
}

std::optional<Placement> SuccessorFinder::playable(Gaps gaps, const Successor& successor) const
{
    if (successor.isDrop)
        return Placement{successor.piece};
    for (const Spin spin : {Spin::None, Spin::Mini, Spin::Full}) {
        if (const Placement placement{successor.piece, spin}; hasRoute(gaps.field(), placement, rules_))
            return placement;
    }
    return std::nullopt;
}

} // namespace fangkuai::solver
