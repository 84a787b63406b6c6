#include "data/import/TtrPiece.h"

#include <algorithm>
#include <cmath>

namespace fangkuai::ttr {
namespace {

/// How many turns beyond the limit on moves a piece may take before it is pushed down.
constexpr int spareTurns = 15;

bool isWhole(double value)
{
    return value == std::floor(value);
}

} // namespace

Piece FallingPiece::placedAt(int x, double y, int rotation) const
{
    const int row = Board::height - 1 - static_cast<int>(std::ceil(y));
    return {type_, rotation, Point{x, row} - modernCentre(type_, 0)};
}

bool FallingPiece::fitsAt(int x, double y, int rotation) const
{
    const Cells cells = leagueRules().cells(placedAt(x, y, rotation));
    return board_->fits(cells) && highestRow(cells) < Board::height;
}

Spin FallingPiece::spin() const
{
    // Before version 19 a spin is judged at the lock, so garbage that rose since the turn can change it.
    return spinOfTurn_ && options_->version < 19 ? spinInPlace() : spinOfTurn_.value_or(Spin::None);
}

Spin FallingPiece::spinInPlace() const
{
    using enum Options::SpinRule;
    if (fitsAt(x_, y_ + 1, rotation_))
        return Spin::None;
    if (const Spin byCorners = cornerSpinOf(*board_, placed(), tookFarKick_); byCorners != Spin::None)
        return byCorners;
    const bool countsStuck = type_ == PieceType::T ? options_->spins == AllMiniPlus : options_->spins != OnlyT;
    const bool isStuck =
        !fitsAt(x_ - 1, y_, rotation_) && !fitsAt(x_ + 1, y_, rotation_) && !fitsAt(x_, y_ - 1, rotation_);
    return countsStuck && isStuck ? Spin::Mini : Spin::None;
}

void FallingPiece::countMove()
{
    constexpr int mostCounted = 31;
    moves_ = std::min(moves_ + 1, mostCounted);
    if (moves_ < options_->lockResets)
        framesAtRest_ = 0;
}

bool FallingPiece::shift(int columns)
{
    if (!fitsAt(x_ + columns, y_, rotation_))
        return false;
    x_ += columns;
    spinOfTurn_.reset();
    countMove();
    return true;
}

bool FallingPiece::turn(int quarters)
{
    constexpr int mostCounted = 63;
    const int to = (rotation_ + quarters) % 4;
    const Kicks& kicks = leagueRules().orientation(type_, rotation_).kicks[to];
    const double kickedFrom = turns_ > options_->lockResets + spareTurns ? y_ : std::floor(y_) + 0.1;
    for (int kick = 0; kick < std::ssize(kicks); ++kick) {
        const double y = kick == 0 ? y_ : kickedFrom - kicks[kick].y;
        if (!fitsAt(x_ + kicks[kick].x, y, to))
            continue;
        tookFarKick_ = kick == Rules::farKick && (options_->version < 19 || (rotation_ % 2 == 0 && quarters != 2));
        x_ += kicks[kick].x;
        y_ = y;
        rotation_ = to;
        recentTurns_ = std::min(recentTurns_ + 1, mostCounted);
        ++turns_;
        spinOfTurn_ = spinInPlace();
        countMove();
        return true;
    }
    return false;
}

bool FallingPiece::sink(double rows)
{
    // The piece must fit where it is going and one row down. Neither height may be whole, as that lies between rows.
    const bool isNew = options_->version >= 19;
    const double from = isNew ? y_ : std::floor(1e13 * y_) / 1e13;
    double to = isNew ? std::floor(1e6 * (from + rows) + 0.5) / 1e6 : from + rows;
    double below = from + 1;
    if (isWhole(to))
        to += isNew ? 1e-6 : 1e-5;
    if (isWhole(below))
        below -= isNew ? 2e-6 : 2e-5;
    if (!fitsAt(x_, to, rotation_) || !fitsAt(x_, below, rotation_))
        return false;

    if (std::ceil(to) != std::ceil(y_))
        spinOfTurn_.reset();
    if (to > lowest_) {
        lowest_ = std::ceil(to);
        moves_ = recentTurns_ = 0;
    }
    y_ = to;
    return true;
}

bool FallingPiece::rise(int mostRows)
{
    for (int rows = 0; rows <= mostRows; ++rows) {
        if (fitsAt(x_, y_ - rows, rotation_)) {
            y_ -= rows;
            lowest_ -= rows;
            return true;
        }
    }
    return false;
}

double FallingPiece::forcedFall(double rows, double frames)
{
    if (moves_ >= options_->lockResets && !fitsAt(x_, y_ + 1, rotation_)) {
        rows = hiddenRows;
        isForcedDown_ = true;
    }
    if (const int excess = recentTurns_ - options_->lockResets - spareTurns; excess > 0)
        rows += 0.5 * frames * excess;
    return rows;
}

bool FallingPiece::rest(double frames)
{
    framesAtRest_ += frames;
    return framesAtRest_ > options_->lockFrames || isForcedDown_ || moves_ >= options_->lockResets;
}

} // namespace fangkuai::ttr
