#pragma once

#include "game/core/Catalog.h"
#include "game/core/GarbagePlan.h"
#include "game/core/Handicap.h"

namespace fangkuai {

/// This number goes up whenever a rule changes, so that a log is always played by the rules that it was made under.
inline constexpr int latestRevision = 2;

struct StartingPosition {
    Board board{};
    /// These pieces are dealt before those of the seed.
    std::vector<PieceType> queue{};
    std::optional<PieceType> heldPiece{};

    friend bool operator==(const StartingPosition&, const StartingPosition&) = default;
};

/// Holds what a stage of the journey has beyond a custom game.
struct StageTerms {
    static constexpr std::size_t longestId = 40;

    /// The id consists of small letters, digits and hyphens.
    std::string id{};
    /// Whether this is the easier try that a stage offers after several failures.
    bool isEased = false;
    /// The game ends when this many pieces have locked, on all boards together. With 0 there is no limit.
    int pieces = 0;
    /// The lanterns or the picture that the goal is about, in the order of Board::cells().
    std::vector<Cell> goalCells{};

    [[nodiscard]] bool isValid() const;

    friend bool operator==(const StageTerms&, const StageTerms&) = default;
};

/// Holds everything that decides a match, apart from the players' commands.
struct Setup {
    static constexpr Range<Millis> intervalRange{Millis(100), Millis(2000)};
    /// The limits of the number in any goal: its lines, rows, level, seconds or rounds.
    static constexpr Range<int> goalFigures{1, 86'400};
    /// The limit of the starting queue and of the planned attacks. A hundred bags outlast nearly every round online.
    static constexpr std::size_t mostPlanned = 700;

    GameKind kind = GameKind::Classic;
    RuleSet rules = infoOf(kind).rules;
    int revision = latestRevision;
    Goal goal{};
    Seating seating{};
    StartingPosition start{};
    int level = 1;
    /// Whether the game gets harder as its rules have it. Only a custom game or a stage may differ from its GameInfo in
    /// this.
    bool speedsUp = infoOf(kind).speedsUp;
    /// If set, this replaces the rules' own time for a piece to fall one row.
    std::optional<Millis> interval{};
    std::uint64_t seed = 0;
    /// Whether the player chose the seed, and so may know its pieces.
    bool seedChosen = false;
    std::optional<Handicap> handicap{};
    /// Whether the handicap moves a step toward the loser after each round.
    bool handicapMoves = false;
    /// Whether two computers play the match over a network. An attack is then in flight until a Receive delivers it.
    bool linked = false;
    GarbageFeed feed{};
    /// These two let Practice go on from the middle of a recorded round. The attacks are in the order of their arrival.
    Momentum momentum{};
    std::vector<PlannedAttack> attacks{};
    StageTerms stage{};

    /// Returns the game's default variant and level, for one person at this computer.
    static Setup of(GameKind kind, std::uint64_t seed = 0);
    /// Returns a setup with the goal and the rival of \a variant, which the game must have.
    static Setup ofVariant(GameKind kind, int variant, std::uint64_t seed = 0);

    [[nodiscard]] const GameInfo& info() const { return infoOf(kind); }
    /// Returns the variant that the match is filed under: the one with its goal and rival, or else the nearest.
    [[nodiscard]] const Variant& variant() const;
    /// Whether two seats play against each other.
    [[nodiscard]] bool hasRivals() const { return seating.seats().size() > 1 && !isTogether(); }
    /// Whether two seats play for one goal.
    [[nodiscard]] bool isTogether() const;
    [[nodiscard]] bool levelRises() const;
    /// Returns the game by whose standards play is judged. For a custom game or a stage, that is the one most like it.
    [[nodiscard]] GameKind judgedAs() const;
    [[nodiscard]] Aim aim() const { return infoOf(judgedAs()).aim; }
    /// Returns the figure that says how well the game went. In a custom game it follows from the goal.
    [[nodiscard]] Ranking ranking() const;
    [[nodiscard]] bool isValid() const;
    [[nodiscard]] bool isRanked() const;

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace fangkuai
