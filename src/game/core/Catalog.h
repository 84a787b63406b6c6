#pragma once

#include "game/core/Goal.h"
#include "game/core/Medals.h"
#include "game/core/Rules.h"
#include "game/core/Seating.h"

namespace fangkuai {

/// The games, in the order of the menu. Files store a game's name and never this number.
enum class GameKind : std::uint8_t {
    Classic,
    Basic,
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Console,
    Master,
    Versus,
    Practice,
    Custom,
    Journey
};

enum class Ranking : std::uint8_t { None, Score, Time, Grade, Wins };

/// What good play tries to achieve in a game. The coach and the computer player judge moves by it.
enum class Aim : std::uint8_t { Survive, StackCleanly, Dig, Attack, Score, QuadsInReach, QuadsOnASlope };

/// Whether T-spins, back-to-back and perfect clears are worth playing for under \a aim.
constexpr bool valuesSpins(Aim aim)
{
    return aim == Aim::Attack || aim == Aim::Score;
}

enum class Countdown : std::uint8_t { Never, AfterPause, Always };

/// A variant is one way to play a game, such as Sprint over 40 lines. Each has records of its own.
struct Variant {
    // Most variants take their number from their goal or their animal. These have neither.
    static constexpr int endless = 0;
    static constexpr int twoPeople = 0;
    // A stage of the journey is played alone, against an animal, or by two together.
    static constexpr int alone = 1;
    static constexpr int againstAnimal = 2;
    static constexpr int together = 3;

    /// The number by which files identify the variant.
    int number = 0;
    Goal goal{};
    /// A variant without medals is not ranked.
    std::optional<MedalFigures> medals{};
    /// Who takes the second seat, if anyone does.
    Occupant rival{};
};

/// Describes one game: its rules, its variants and its options. The menu, the games page and the command line are all
/// built from the list of these.
struct GameInfo {
    GameKind kind;
    std::string_view name;
    /// The rules that the game has unless others are chosen.
    RuleSet rules;
    /// The variants, in the order in which they are offered.
    std::vector<Variant> variants;
    int defaultVariant = 0;
    Ranking ranking = Ranking::Score;
    Aim aim = Aim::Survive;

    /// The levels that a player may start from. The lowest is the default.
    Range<int> levels{1, 1};
    /// Whether a start from any but the lowest level makes the game unranked.
    bool ranksOnlyFirstLevel = false;
    bool speedsUp = true;
    /// Whether the player may choose any rules that are like Modern.
    bool hasChoiceOfRules = false;
    bool adjustableInterval = false;
    /// A split time is taken each time the goal's progress grows by this much. With 0, none is taken.
    int splitEvery = 0;

    Countdown countdown = Countdown::AfterPause;
    /// Whether Restart acts without asking the player first.
    bool restartsAtOnce = false;
    bool allowsUndo = false;
    /// Whether the player may edit the board, the queue and the level.
    bool allowsEdits = false;

    /// Whether each setup has a goal, a speed and previews of its own.
    [[nodiscard]] bool isOpenToChoices() const { return kind >= GameKind::Custom; }
    /// Returns null if the game has no variant with that number.
    [[nodiscard]] const Variant* variant(int number) const;
    [[nodiscard]] bool hasTwoSeats() const { return variants.front().rival.kind != Occupant::Kind::Nobody; }
    /// Whether the game can make garbage of its own.
    [[nodiscard]] bool hasGarbageFeed() const { return hasChoiceOfRules && !hasTwoSeats(); }
    /// Whether the player may end the game early and still get a result.
    [[nodiscard]] bool canBeEnded() const { return ranking == Ranking::Score || ranking == Ranking::Grade; }
    /// Returns the time per row at which the game is ranked, or none if the player cannot choose another.
    [[nodiscard]] std::optional<Millis> usualInterval() const;
};

std::span<const GameInfo> allGames();
/// Returns all games but Custom and Journey, which are nothing without the player's choices or a stage.
std::span<const GameInfo> presetGames();
const GameInfo& infoOf(GameKind kind);
std::optional<GameKind> gameNamed(std::string_view name);

} // namespace fangkuai
