#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace fangkuai {

/// Game time is counted from the start of a match, and stands still during a pause.
using Duration = std::chrono::microseconds;
using Millis = std::chrono::milliseconds;
inline constexpr Duration never = Duration::max();

enum class PieceType : std::uint8_t { I, O, T, S, Z, J, L };
inline constexpr std::array allPieceTypes{PieceType::I, PieceType::O, PieceType::T, PieceType::S,
                                          PieceType::Z, PieceType::J, PieceType::L};

enum class Cell : std::uint8_t { Empty, I, O, T, S, Z, J, L, Garbage };

enum class Action : std::uint8_t { Left, Right, Down, Rotate, RotateBack, Flip, Hold, Drop };
inline constexpr std::array allActions{Action::Left,       Action::Right, Action::Down, Action::Rotate,
                                       Action::RotateBack, Action::Flip,  Action::Hold, Action::Drop};

constexpr bool isDirection(Action action)
{
    return action == Action::Left || action == Action::Right;
}

/// Returns the clockwise quarter turns that \a action makes, or 0 if it is no turn.
constexpr int quartersOf(Action action)
{
    return action == Action::Rotate ? 1 : (action == Action::Flip ? 2 : (action == Action::RotateBack ? 3 : 0));
}

constexpr int columnStep(Action direction)
{
    return direction == Action::Left ? -1 : 1;
}

enum class Spin : std::uint8_t { None, Mini, Full };

enum class Seat : std::uint8_t { First, Second };
inline constexpr std::array allSeats{Seat::First, Seat::Second};

template <class Enum>
constexpr std::size_t indexOf(Enum value)
{
    return static_cast<std::size_t>(value);
}

constexpr Cell cellOf(PieceType type)
{
    return static_cast<Cell>(indexOf(type) + 1);
}

/// Returns none for an empty cell or for garbage.
constexpr std::optional<PieceType> pieceTypeOf(Cell cell)
{
    return cell == Cell::Empty || cell == Cell::Garbage ? std::nullopt
                                                        : std::optional(allPieceTypes[indexOf(cell) - 1]);
}

constexpr Seat opposite(Seat seat)
{
    return seat == Seat::First ? Seat::Second : Seat::First;
}

/// A position on the board. x counts from the left wall, and y from the floor upward.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr auto operator<=>(Point, Point) = default;
};

/// The four cells of a piece. They are kept sorted, so that equal sets compare equal.
using Cells = std::array<Point, 4>;

/// A piece on the board. Which cells it covers depends on the rules, so ask Rules::cells().
struct Piece {
    PieceType type = PieceType::I;
    int rotation = 0;
    Point origin{};

    [[nodiscard]] constexpr Piece moved(Point by) const { return {type, rotation, origin + by}; }
    friend constexpr bool operator==(const Piece&, const Piece&) = default;
};

inline constexpr Point oneDown{0, -1};

/// Returns how one step of Left, Right or Down moves a piece.
constexpr Point offsetOf(Action move)
{
    return move == Action::Down ? oneDown : Point{columnStep(move), 0};
}

/// A piece in the queue, with the rotation in which it will appear.
struct Dealt {
    PieceType type = PieceType::I;
    int rotation = 0;

    friend bool operator==(Dealt, Dealt) = default;
};

/// Holds a set of actions, with one bit for each.
class KeySet {
public:
    constexpr KeySet() = default;
    constexpr explicit KeySet(Action action) : bits_(1U << indexOf(action)) {}

    [[nodiscard]] constexpr bool has(Action action) const { return (bits_ & KeySet(action).bits_) != 0; }
    [[nodiscard]] constexpr KeySet with(KeySet others) const { return KeySet(bits_ | others.bits_); }
    [[nodiscard]] constexpr KeySet without(KeySet others) const { return KeySet(bits_ & ~others.bits_); }
    constexpr void toggle(Action action) { bits_ ^= KeySet(action).bits_; }

    friend constexpr bool operator==(KeySet, KeySet) = default;

private:
    constexpr explicit KeySet(unsigned bits) : bits_(bits) {}

    unsigned bits_ = 0;
};

/// The bounds of a value, both included.
template <class T>
struct Range {
    T least;
    T most;

    [[nodiscard]] constexpr bool contains(T value) const { return least <= value && value <= most; }
};

/// Makes one visitor of several lambdas.
template <class... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};
template <class... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

} // namespace fangkuai
