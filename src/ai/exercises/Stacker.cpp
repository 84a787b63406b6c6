#include "ai/exercises/Stacker.h"

#include "ai/moves/ModernPlacements.h"

#include <algorithm>

namespace fangkuai::exercises {
namespace {

/// The stacker chooses among this many of the next pieces, as if it could hold and plan.
constexpr std::size_t piecesToChooseFrom = 3;

void mark(Field& field, Point cell)
{
    field.fill({cell, cell, cell, cell});
}

} // namespace

Field overGarbage(const Field& field, int hole, int rows)
{
    Field raised;
    for (int x = 0; x < Field::width; ++x) {
        for (Column cells = field[x] << rows | (x == hole ? 0 : rowsBelow(rows)); cells != 0; cells &= cells - 1)
            mark(raised, {x, std::countr_zero(cells)});
    }
    return raised;
}

Stacker::Stacker(Random& random) : random_(random)
{
    refill();
}

void Stacker::raiseGarbage(int hole, int rows)
{
    for (int row = 0; row < rows; ++row)
        garbage_.raiseGarbageRow(hole);
    for (Placement& placement : placements_)
        placement.piece.origin.y += rows;
    field_ = overGarbage(field_, hole, rows);
}

void Stacker::reserve(Point cell)
{
    mark(reserved_, cell);
}

void Stacker::reserveFrom(Point cell)
{
    for (; cell.y < Field::height; ++cell.y)
        reserve(cell);
}

void Stacker::want(Point cell)
{
    mark(wanted_, cell);
}

bool Stacker::stackOne()
{
    constexpr int mostNoise = 12;
    std::optional<Placement> best;
    int bestMerit = 0;
    for (const PieceType type : next().first(piecesToChooseFrom)) {
        for (const Placement& placement : placementsOf(field_, type, MoveSet::DropsAndSpins)) {
            const std::optional<int> merit =
                placement.spin == Spin::None ? meritOf(modernRules().cells(placement.piece)) : std::nullopt;
            if (!merit)
                continue;
            if (const int noisyMerit = *merit + random_.below(mostNoise); !best || noisyMerit > bestMerit) {
                best = placement;
                bestMerit = noisyMerit;
            }
        }
    }
    if (best)
        play(*best);
    return best.has_value();
}

std::optional<int> Stacker::meritOf(const Cells& cells) const
{
    constexpr int forEachTouch = 2;
    constexpr int forEachWanted = 2;
    constexpr int roomWidth = 4;
    Field filled = field_;
    filled.fill(cells);
    int merit = 0;
    for (const Point cell : cells) {
        const Column covered = ~filled[cell.x] & ~reserved_[cell.x] & rowsBelow(cell.y);
        if (reserved_.isFilled(cell) || covered != 0)
            return std::nullopt;
        for (const Point beside : {cell + Point{-1, 0}, cell + Point{1, 0}, cell + oneDown}) {
            if (!Board::contains(beside) || field_.isFilled(beside) || reserved_.isFilled(beside))
                merit += forEachTouch;
        }
        merit += (wanted_.isFilled(cell) ? forEachWanted : 0) - cell.y;
        merit -= room_ ? std::max(roomWidth - std::abs(cell.x - *room_), 0) : 0;
    }
    return merit;
}

void Stacker::play(const Placement& placement)
{
    const Column full = field_.lock(modernRules(), placement.piece);
    reserved_.removeRows(full);
    wanted_.removeRows(full);
    placements_.push_back(placement);
    take(placement.piece.type);
}

PieceType Stacker::draw()
{
    const PieceType type = bag_.front();
    take(type);
    return type;
}

void Stacker::take(PieceType type)
{
    if (const auto piece = std::ranges::find(bag_, type); piece != bag_.end())
        bag_.erase(piece);
    refill();
}

void Stacker::refill()
{
    if (bag_.size() >= piecesToChooseFrom)
        return;
    int dealt = 0;
    for (const PieceType type : allPieceTypes)
        bag_.insert(bag_.end() - random_.below(++dealt), type);
}

Board Stacker::boardBefore(int pieces) const
{
    Board board = garbage_;
    for (const Placement& placement : std::span(placements_).first(placements_.size() - pieces)) {
        board.place(modernRules().cells(placement.piece), placement.piece.type);
        board.removeFullRows();
    }
    return board;
}

} // namespace fangkuai::exercises
