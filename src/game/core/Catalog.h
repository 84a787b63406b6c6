#pragma once

#include "game/core/Goal.h"
#include "game/core/Medals.h"
#include "game/core/Rules.h"
#include "game/core/Seating.h"

namespace fangkuai {

/// In the order of the menu. Files have a game's name, never its number here.
enum class GameKind : std::uint8_t { Classic, Basic, Marathon, Sprint, Ultra, Dig, Console, Master, Versus, Practice };

enum class Ranking : std::uint8_t { None, Score, Time, Grade, Wins };

/// What good play is after, for the coach and the computer player.
enum class Aim : std::uint8_t { Survive, StackCleanly, Dig, Attack, Score, QuadsInReach, QuadsOnASlope };

/// Whether T-spins, back-to-back and perfect clears pay.
constexpr bool valuesSpins(Aim aim)
{
    return aim == Aim::Attack || aim == Aim::Score;
}

enum class Countdown : std::uint8_t { Never, AfterPause, Always };

/// One way to play a game, with records of its own.
struct Variant {
    // Those of the numbers that are no goal's figure and no computer's level.
    static constexpr int endless = 0;
    static constexpr int twoPeople = 0;

    /// What files call it by.
    int number = 0;
    Goal goal{};
    /// None if it is not ranked.
    std::optional<MedalFigures> medals{};
    /// Who takes the second seat.
    Occupant rival{};
};

/// A rule set and a mode. The menu, the home page and the command line all come from the list of these.
struct GameInfo {
    GameKind kind;
    std::string_view name;
    const Rules* rules;
    /// In the order in which they are offered.
    std::vector<Variant> variants;
    int defaultVariant = 0;
    Ranking ranking = Ranking::Score;
    Aim aim = Aim::Survive;

    /// To start from. The first is the default.
    Range<int> levels{1, 1};
    /// A start from any other is practice.
    bool ranksOnlyFirstLevel = false;
    bool levelRises = true;
    bool adjustableInterval = false;
    /// How much of the goal's progress lies between two split times; 0 for none.
    int splitEvery = 0;

    Countdown countdown = Countdown::AfterPause;
    /// Without a question.
    bool restartsAtOnce = false;
    bool allowsUndo = false;
    /// Of the board, the queue and the level.
    bool allowsEdits = false;

    /// Null if there is none of that number.
    [[nodiscard]] const Variant* variant(int number) const;
    [[nodiscard]] bool hasTwoSeats() const { return variants.front().rival.kind != Occupant::Kind::Nobody; }
    /// Whether a game that the player ends where it stands still has a result.
    [[nodiscard]] bool canBeEnded() const { return ranking == Ranking::Score || ranking == Ranking::Grade; }
    /// The time for a row that is ranked, if another can be chosen.
    [[nodiscard]] std::optional<Millis> usualInterval() const;
};

std::span<const GameInfo> allGames();
const GameInfo& infoOf(GameKind kind);
std::optional<GameKind> gameNamed(std::string_view name);

} // namespace fangkuai
