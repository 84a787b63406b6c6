#include "ai/people/Inputs.h"

#include "ai/moves/Hold.h"

#include <cstdlib>

namespace fangkuai::people {
namespace {

using bot::within;

constexpr Range<int> yesOrNo{0, 1};
constexpr Range<int> anyColumn{0, Field::width - 1};
constexpr Range<int> anyType{0, 6};
constexpr Range<int> typeOrNone{0, 7};
constexpr Range<int> slotKinds{0, 8};

int numberOf(PieceType type)
{
    return static_cast<int>(indexOf(type));
}

int numberOf(std::optional<PieceType> type)
{
    return type ? numberOf(*type) + 1 : 0;
}

int numberOf(bool isTrue)
{
    return isTrue ? 1 : 0;
}

int numberOf(const std::optional<bot::SpinSlot>& slot)
{
    return slot ? 1 + (slot->upright ? 4 : 0) + std::min(slot->rows, 3) : 0;
}

/// Returns the column with the highest hole that is not \a except, or -1.
int columnOfTopHole(const Field& field, int except = -1)
{
    int top = -1;
    Column highest = 0;
    for (int x = 0; x < Field::width; ++x) {
        if (x != except && field.holes(x) > highest) {
            highest = field.holes(x);
            top = x;
        }
    }
    return top;
}

/// Returns the filled cells above the top hole of column \a x, which may be -1.
Column coverIn(const Field& field, int x)
{
    return x >= 0 && field.hasHoles(x) ? field[x] & ~rowsBelow(heightOf(field.holes(x))) : 0;
}

Field fieldOf(const Cells& cells)
{
    Field field;
    field.fill(cells);
    return field;
}

Field withoutFullRows(Field field)
{
    if (const Column full = field.fullRows(); full != 0)
        field.removeRows(full);
    return field;
}

} // namespace

/// One placement, and what it leaves.
struct Inputs::Move {
    Move(const View& view, const Placement& made)
        : placement(made),
          cells(view.rules->cells(made.piece)),
          own(fieldOf(cells)),
          filled(view.field),
          cleared(filled.fill(cells)),
          after(withoutFullRows(filled)),
          left(std::ranges::min(cells, {}, &Point::x).x),
          right(std::ranges::max(cells, {}, &Point::x).x),
          bottom(lowestRow(cells)),
          top(highestRow(cells))
    {
    }

    [[nodiscard]] int distanceTo(int x) const { return std::max({left - x, x - right, 0}); }

    Placement placement;
    Cells cells;
    /// The piece alone, and the field with the piece and its full rows.
    Field own;
    Field filled;
    Column cleared;
    Survey after;
    int left;
    int right;
    int bottom;
    int top;
};

Inputs::Inputs(const View& view, bool useHold) : view_(view), useHold_(useHold), before_(view.field)
{
    const TakenPiece taken = takePiece(view.queue, view.heldPiece, useHold);
    piece_ = taken.piece.value().type;
    heldAfter_ = taken.heldAfter;
    previews_ = view.queue.subspan(taken.fromQueue);
    holeColumns_[0] = columnOfTopHole(view.field);
    holeColumns_[1] = columnOfTopHole(view.field, holeColumns_[0]);
}

std::optional<PieceType> Inputs::preview(std::size_t index) const
{
    return index < previews_.size() ? std::optional(previews_[index].type) : std::nullopt;
}

int Inputs::waitFor(PieceType type) const
{
    constexpr int outOfSight = 5;
    const auto found = std::ranges::find(previews_, type, &Dealt::type);
    if (heldAfter_ == type)
        return 0;
    return found != previews_.end() ? std::min(1 + static_cast<int>(found - previews_.begin()), outOfSight)
                                    : outOfSight;
}

Inputs::OfTurn Inputs::ofTurn(Strength strength) const
{
    OfTurn list;
    list.add(within(static_cast<int>(indexOf(strength)), {0, 2}));
    list.add(within(numberOf(useHold_), yesOrNo) * within(numberOf(view_.heldPiece.has_value()), yesOrNo));
    list.add(within(numberOf(piece_), anyType));
    list.add(within(numberOf(heldAfter_), typeOrNone));
    list.add(within(numberOf(piece_), anyType) * within(numberOf(heldAfter_), typeOrNone)
             * within(numberOf(useHold_), yesOrNo));
    list.add(within(numberOf(preview(0)), typeOrNone));
    list.add(within(numberOf(preview(1)), typeOrNone));
    list.add(within(waitFor(PieceType::T), {0, 5}));
    list.add(within(waitFor(PieceType::I), {0, 5}));
    list.add(within(view_.chain.clearsInARow, {0, 4}));
    list.add(within(view_.chain.difficultInARow, yesOrNo));
    list.add(within(view_.waitingGarbage, {0, 8}));
    list.add(within(before_.height, {0, 19}));
    list.add(within(before_.heightAt(before_.well), {0, 14}));
    list.add(within(before_.cells / 4, {0, 14}));
    list.add(within(before_.steps, {0, 16}));
    list.add(within(before_.wellDepth, {0, 6}));
    list.add(within(before_.readyRows, {0, 5}));
    list.add(within(before_.holes - before_.enclosedHoles, {0, 4}));
    list.add(within(countBits(coverIn(view_.field, holeColumns_[0])), {0, 7}));
    list.add(within(numberOf(before_.slot), slotKinds));
    return list;
}

Inputs::OfMove Inputs::ofMove(const Placement& placement, int firstRow) const
{
    const Move move(view_, placement);
    OfMove list(firstRow);
    addPlace(list, move);
    addClear(list, move);
    addHoles(list, move);
    addDigging(list, move);
    addSurface(list, move);
    addWell(list, move);
    addSlot(list, move);
    return list;
}

void Inputs::addPlace(OfMove& list, const Move& move) const
{
    // Rotations that cover the same cells count as one, since rule sets differ in which of them they list.
    const bool hasFourFaces = piece_ == PieceType::T || piece_ == PieceType::J || piece_ == PieceType::L;
    const int face = hasFourFaces ? move.placement.piece.rotation : numberOf(move.top - move.bottom > 1);
    list.add(within(numberOf(piece_), anyType) * within(face, {0, 3}));
    list.add(within(numberOf(piece_), anyType) * within(face, {0, 3}) * within(move.left, anyColumn));
    list.add(within(move.left + move.right, {0, 18}));
    list.add(within(move.top - move.bottom, {0, 3}));

    int below = 0;
    int beside = 0;
    int above = 0;
    for (const Point cell : move.cells) {
        const auto isSolid = [&](int x) { return x < 0 || x >= Field::width || view_.field.isFilled({x, cell.y}); };
        below += numberOf(cell.y == 0 || view_.field.isFilled(cell + oneDown));
        beside += numberOf(isSolid(cell.x - 1)) + numberOf(isSolid(cell.x + 1));
        above += numberOf(before_.heightAt(cell.x) > cell.y);
    }
    list.add(within(below, {1, 4}));
    list.add(within(beside, {0, 7}));
    list.add(within(above, {0, 3}));
    list.add(within(move.bottom - before_.heightAt(before_.well), {-1, 11}));
    list.add(within(move.top + 1 - before_.height, {-8, 4}));
    list.add(within((5 * (move.bottom + move.top) - before_.cells - before_.holes) / 5, {-10, 10}));

    const auto riseBeside = [&](int x, int side) { return before_.heightAt(x + side) - heightOf(move.filled[x]); };
    list.add(within(std::min(riseBeside(move.left, -1), riseBeside(move.right, 1)), {-6, 3}));
    list.add(within(std::max(riseBeside(move.left, -1), riseBeside(move.right, 1)), {-4, 5}));
    list.add(within(riseBeside(move.left, -1), {-3, 3}) * within(riseBeside(move.right, 1), {-3, 3}));
    list.add(within(numberOf(move.left == 0 || move.right == Field::width - 1), yesOrNo));
}

void Inputs::addClear(OfMove& list, const Move& move) const
{
    const int rows = countBits(move.cleared);
    list.add(within(rows, {0, 4}));
    list.add(within(rows, {0, 4}) * within(static_cast<int>(indexOf(move.placement.spin)), {0, 2})
             * within(numberOf(piece_ == PieceType::T), yesOrNo));
    list.add(within(rows, {0, 2}) * within(view_.chain.clearsInARow, {0, 3}));
    list.add(within(
        static_cast<int>(std::ranges::count_if(move.cells, [&](Point p) { return (move.cleared >> p.y & 1) != 0; })),
        {0, 4}));
    list.add(within(move.after.height, {0, 20}));
    list.add(within(move.after.height + view_.waitingGarbage, {8, 22}));
    list.add(within(heightOf(move.after.field[3] | move.after.field[4] | move.after.field[5] | move.after.field[6]),
                    {6, 20}));
}

void Inputs::addHoles(OfMove& list, const Move& move) const
{
    const Survey& after = move.after;
    list.add(within(after.holes - before_.holes, {-4, 6}));
    list.add(within(after.enclosedHoles - before_.enclosedHoles, {-4, 4}));
    list.add(within(after.holes - after.enclosedHoles, {0, 6}));
    list.add(within(after.roofs - before_.roofs, {-2, 3}));
    list.add(within(countBits(after.rowsWithHoles) - countBits(before_.rowsWithHoles), {-4, 4}));
    list.add(within(after.rowTransitions - before_.rowTransitions - 2 * (after.height - before_.height), {-6, 8}));

    // The shape under the piece tells a T-spin's roof, or room for a tuck, from a plain hole.
    int depth = 0;
    int thickness = 0;
    int nextTo = 0;
    int beyond = 0;
    for (int x = move.left; x <= move.right && move.cleared == 0; ++x) {
        const int underside = std::countr_zero(move.own[x]);
        if (const int gap = underside - before_.heightAt(x); gap > depth) {
            const int side = after.heightAt(x - 1) < after.heightAt(x + 1) ? -1 : 1;
            depth = gap;
            thickness = countBits(move.own[x]);
            nextTo = underside - after.heightAt(x + side);
            beyond = underside - after.heightAt(x + 2 * side);
        }
    }
    list.add(within(depth, {0, 3}) * within(nextTo, {0, 3}) * within(beyond, {-1, 3}));
    list.add(within(thickness, {0, 3}));
}

void Inputs::addDigging(OfMove& list, const Move& move) const
{
    for (const int x : holeColumns_)
        list.add(within(x >= 0 ? countBits(move.own[x] & ~move.cleared) : -1, {-1, 3}));
    list.add(within(holeColumns_[0] >= 0 ? move.distanceTo(holeColumns_[0]) : -1, {-1, 6}));

    const Column oldCover = coverIn(view_.field, holeColumns_[0]);
    list.add(within(countBits((move.own[move.left] | move.own[move.right]) & oldCover), {0, 3}));
    const Column cover = coverIn(move.after.field, columnOfTopHole(move.after.field));
    list.add(within(countBits(cover), {0, 8}));
    list.add(within(move.after.emptyCellsIn(cover), {0, 20}));
    list.add(within(countBits(cover) - countBits(oldCover), {-3, 3}));
}

void Inputs::addSurface(OfMove& list, const Move& move) const
{
    const Survey& after = move.after;
    list.add(within(after.steps, {0, 20}));
    list.add(within(after.steps - before_.steps, {-7, 8}));
    list.add(within(after.pits, {0, 3}));
    list.add(within(after.pitDepth - before_.pitDepth, {-4, 4}));
    list.add(within(after.parity, {0, 4}));
    for (int x = 0; x + 1 < Field::width; ++x)
        list.add(within(after.heightAt(x + 1) - after.heightAt(x), {-4, 4}));

    int misfits = 0;
    std::array<int, allPieceTypes.size()> places{};
    for (const PieceType type : allPieceTypes) {
        places[indexOf(type)] = after.cleanPlacesFor(type);
        misfits += numberOf(places[indexOf(type)] == 0);
    }
    list.add(within(misfits, {0, 4}));
    for (const std::optional<PieceType> type : {heldAfter_, preview(0), preview(1), preview(2)})
        list.add(within(type ? places[indexOf(*type)] : 2, {0, 4}));
}

void Inputs::addWell(OfMove& list, const Move& move) const
{
    const Survey& after = move.after;
    const int well = after.well;
    const int floor = after.heightAt(well);
    list.add(within(well, anyColumn));
    list.add(within(after.wellDepth, {0, 8}));
    list.add(within(after.wellDepth - before_.wellDepth, {-4, 4}));
    list.add(within(after.readyRows, {0, 6}));
    list.add(within(after.readyRows - before_.readyRows, {-4, 3}));
    list.add(within(std::abs(well - before_.well), {0, 3}));
    list.add(within(countBits(move.own[before_.well] & ~move.cleared), {0, 3}));
    list.add(within(move.distanceTo(before_.well), {0, 7}));
    for (int row = 0; row < 4; ++row)
        list.add(within(after.emptyCellsIn(static_cast<Column>(std::uint64_t{1} << (floor + row))), {1, 8}));

    // The mouth of the well is read from its higher side, so that a shape and its mirror image share a row.
    const int side = after.heightAt(well - 1) > after.heightAt(well + 1) ? -1 : 1;
    const int lower = after.heightAt(well - side);
    list.add(within(after.heightAt(well + side) - lower, {0, 3})
             * within(after.heightAt(well + 2 * side) - after.heightAt(well + side), {-2, 3})
             * within(after.heightAt(well - 2 * side) - lower, {-2, 3}));
}

void Inputs::addSlot(OfMove& list, const Move& move) const
{
    const std::optional<bot::SpinSlot>& slot = move.after.slot;
    list.add(within(numberOf(slot), slotKinds));
    list.add(within(slot ? slot->rows : -1, {-1, 2}) * within(waitFor(PieceType::T), {0, 5}));

    Field spun = move.after.field;
    int lacking = -1;
    if (slot) {
        lacking = move.after.emptyCellsIn(slot->rowsSpanned()) - 4;
        spun.fill(slot->cells);
        spun.removeRows(slot->rowsSpanned());
    }
    list.add(within(lacking, {-1, 9}));
    list.add(within((slot ? spun.holeCount() : move.after.holes) - before_.holes, {-5, 4}));
}

} // namespace fangkuai::people
