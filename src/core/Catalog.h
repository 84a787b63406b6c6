#pragma once

#include "core/Handling.h"
#include "core/Rules.h"

namespace fangkuai {

enum class GameKind : std::uint8_t { Classic, Basic, Marathon, Sprint, Ultra, Dig, Versus, Practice };

/// What ends a game short of topping out, and so what its variants count.
enum class Goal : std::uint8_t {
    None,
    Lines,   ///< Variants are lines to clear, or `endless`.
    Seconds, ///< Variants are seconds to play.
    Garbage, ///< Variants are rows to dig.
    Rounds,  ///< Variants are the computer's levels, or `humanOpponent`.
};

enum class Ranking : std::uint8_t { None, Score, Time, Wins };

/// What good play is after, for the coach and the computer player.
enum class Aim : std::uint8_t { Survive, StackCleanly, Dig, Attack };

inline constexpr int endless = 0;
inline constexpr int humanOpponent = 0;

/// A rule set and a mode. The menu, the home page and the command line all come from the list of these.
struct GameInfo {
    GameKind kind;
    std::string_view name;
    const Rules* rules;
    Goal goal = Goal::None;
    /// The first is the default. Each has its own records.
    std::vector<int> variants{0};
    Ranking ranking = Ranking::Score;
    Aim aim = Aim::Survive;
    /// The first is the default.
    Range<int> levels{1, 1};
    bool levelRises = true;
    /// Against the clock: it begins with a countdown and restarts without a question.
    bool timed = false;
    bool adjustableInterval = false;
    /// The board can be edited and moves undone, so topping out is not the end.
    bool editable = false;

    [[nodiscard]] bool hasVariant(int variant) const;
};

std::span<const GameInfo> allGames();
const GameInfo& infoOf(GameKind kind);
std::optional<GameKind> gameNamed(std::string_view name);

/// All that decides a match, the keys apart.
struct Setup {
    static constexpr Range<Millis> intervalRange{Millis(100), Millis(2000)};

    GameKind kind = GameKind::Classic;
    int variant = 0;
    int level = 1;
    /// In place of the rules' own gravity interval.
    std::optional<Millis> interval{};
    std::uint64_t seed = 0;
    /// The player named the seed, and may know its pieces.
    bool seedChosen = false;
    std::array<Handling, allSeats.size()> handling{};

    /// With the game's default variant and level.
    static Setup of(GameKind kind, std::uint64_t seed = 0);

    [[nodiscard]] const GameInfo& info() const { return infoOf(kind); }
    [[nodiscard]] bool isValid() const;
    [[nodiscard]] bool isRanked() const;

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace fangkuai
