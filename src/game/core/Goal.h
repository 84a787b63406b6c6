#pragma once

#include "game/core/Vocabulary.h"

#include <variant>

namespace fangkuai {

class Match;

enum class Outcome : std::uint8_t {
    Undecided,
    Completed, ///< The goal was reached. Between rivals, the first seat won.
    Lost,
    Resigned, ///< The player ended it.
};

/// Says how far a match has come toward its goal, in the goal's own units.
struct Progress {
    int done = 0;
    /// This is 0 if the goal has nothing to reach.
    int needed = 0;

    [[nodiscard]] int left() const { return needed - done; }
};

// A goal is what a match is played for.
namespace goals {

/// The game lasts until the player tops out.
struct Survive {
    friend bool operator==(Survive, Survive) = default;
};

/// The game never ends, not even when the player tops out.
struct PlayFreely {
    friend bool operator==(PlayFreely, PlayFreely) = default;
};

/// Only the starting position's pieces are dealt, and the held one comes last. The caller judges what they achieved.
struct PlayQueue {
    friend bool operator==(PlayQueue, PlayQueue) = default;
};

struct ClearLines {
    int lines = 0;

    friend bool operator==(ClearLines, ClearLines) = default;
};

/// The player clears this many garbage rows. More rise from below as the first ones go.
struct DigRows {
    int rows = 0;

    friend bool operator==(DigRows, DigRows) = default;
};

struct ReachLevel {
    int level = 0;

    friend bool operator==(ReachLevel, ReachLevel) = default;
};

/// The game ends after a fixed time. Its progress is in milliseconds.
struct PlayFor {
    std::chrono::seconds time{};

    friend bool operator==(PlayFor, PlayFor) = default;
};

/// The first of two seats to win this many rounds wins. The progress is that of the viewpoint's seat.
struct WinRounds {
    int rounds = 0;

    friend bool operator==(WinRounds, WinRounds) = default;
};

/// The player frees this many of the stage's lanterns, each by clearing the row that it lies in.
struct FreeLanterns {
    int lanterns = 0;
    friend bool operator==(FreeLanterns, FreeLanterns) = default;
};

/// The player covers each dot of the stage's picture once. The game also ends when all that are left are buried. It is
/// won if it ends with no more than this many left.
struct FillPicture {
    int spareDots = 0;
    friend bool operator==(FillPicture, FillPicture) = default;
};

/// The player clears at least this many rows with one piece, this many times.
struct ClearAtOnce {
    int rows = 2;
    int times = 0;
    friend bool operator==(ClearAtOnce, ClearAtOnce) = default;
};

} // namespace goals

using Goal = std::variant<goals::Survive, goals::PlayFreely, goals::PlayQueue, goals::ClearLines, goals::DigRows,
                          goals::ReachLevel, goals::PlayFor, goals::WinRounds, goals::FreeLanterns, goals::FillPicture,
                          goals::ClearAtOnce>;

/// Two who play together add up their progress.
Progress progressToward(const Goal& goal, const Match& match);
/// Returns whether \a goal has decided \a match as it stands now, and how.
Outcome outcomeUnder(const Goal& goal, const Match& match);

} // namespace fangkuai
