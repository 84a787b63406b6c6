#include "ai/bot/TapReach.h"

namespace fangkuai::bot {
namespace {

using Poses = TapReach::Poses;

constexpr int bitsPerRotation = 16;
constexpr Poses allColumns = (1U << Field::width) - 1;

Poses withShifts(Poses poses)
{
    return poses | poses << 1 | poses >> 1;
}

Poses withTurns(Poses poses)
{
    return poses | std::rotl(poses, bitsPerRotation) | std::rotr(poses, bitsPerRotation);
}

} // namespace

TapReach::TapReach(const Field& field, PieceType type, int rowsPerPress)
    : type_(type), rowsPerPress_(rowsPerPress), informedRow_(rows - 1 - blindPresses * rowsPerPress)
{
    const Rules& rules = consoleRules();
    while (rotations_ < 4 && rules.orientation(type, rotations_).offsets != rules.orientation(type, 0).offsets)
        ++rotations_;
    findFits(field);
    findLandings();
}

Piece TapReach::dropFrom(int pose) const
{
    int y = informedRow_;
    while (y > 0 && (fits_[y - 1] >> pose & 1) != 0)
        --y;
    return {type_, pose / bitsPerRotation % rotations_, {pose % bitsPerRotation, y}};
}

void TapReach::findFits(const Field& field)
{
    // A cell lies at most this far from its pivot. The rows under the floor have no empty cell.
    constexpr int margin = 2;
    std::array<Poses, margin + rows + margin> empty{};
    std::fill(empty.begin() + margin, empty.end(), allColumns << margin);
    for (int x = 0; x < Field::width; ++x) {
        for (Column cells = field[x] & rowsBelow(rows); cells != 0; cells &= cells - 1)
            empty[std::countr_zero(cells) + margin] ^= Poses{1} << (x + margin);
    }
    for (int rotation = 0; rotation < 4; ++rotation) {
        const Cells& offsets = consoleRules().orientation(type_, rotation).offsets;
        for (int y = 0; y < rows; ++y) {
            Poses columns = allColumns;
            for (const Point offset : offsets)
                columns &= empty[y + offset.y + margin] >> (offset.x + margin);
            fits_[y] |= columns << rotation * bitsPerRotation;
        }
    }
    for (int y = rowsPerPress_; y < rows; ++y) {
        clear_[y] = fits_[y];
        for (int fallen = 1; fallen <= rowsPerPress_; ++fallen)
            clear_[y] &= fits_[y - fallen];
    }
}

void TapReach::findLandings()
{
    constexpr std::size_t usualMost = 40;
    landings_.reserve(usualMost);
    // These hold, for each row, the poses in which the piece may be pressed there.
    std::array<Poses, rows> free{};
    free.back() = Poses{1} << consoleRules().spawned(type_).origin.x;
    Poses present = 0;
    for (int y = rows - 1; y >= 0; --y) {
        const Poses waiting = free[y] & fits_[y];
        const Poses pressed = withTurns(withShifts(waiting) & fits_[y]) & fits_[y];
        if (y == informedRow_)
            afterBlindPresses_ = waiting;
        if (y >= rowsPerPress_)
            free[y - rowsPerPress_] |= pressed & clear_[y];
        if (y > 0)
            free[y - 1] |= waiting;
        present = (present & fits_[y]) | pressed;

        const Poses resting = withTwins(present & ~(y > 0 ? fits_[y - 1] : 0));
        for (Poses left = resting & ~Poses{0} >> (4 - rotations_) * bitsPerRotation; left != 0; left &= left - 1) {
            const int pose = std::countr_zero(left);
            landings_.push_back({{type_, pose / bitsPerRotation, {pose % bitsPerRotation, y}},
                                 approachesTo(withTwins(Poses{1} << pose), y)});
        }
    }
}

/// Works upward from the \a target in its \a row, through the poses from which a player who is free to press gets
/// there.
TapReach::Poses TapReach::approachesTo(Poses target, int row) const
{
    if (row > informedRow_)
        return 0;
    std::array<Poses, rows> leading{};
    for (int y = row; y <= informedRow_; ++y) {
        target &= fits_[y];
        const Poses pressed = target | (y - rowsPerPress_ >= row ? leading[y - rowsPerPress_] & clear_[y] : 0);
        const Poses later = y > row ? leading[y - 1] : 0;
        leading[y] = (withShifts(withTurns(pressed) & fits_[y]) | later) & fits_[y];
    }
    return leading[informedRow_] & afterBlindPresses_;
}

/// Adds the poses of other rotations that cover the same cells.
TapReach::Poses TapReach::withTwins(Poses poses) const
{
    if (rotations_ < 4)
        poses |= std::rotl(poses, 2 * bitsPerRotation);
    return rotations_ == 1 ? withTurns(poses) : poses;
}

} // namespace fangkuai::bot
