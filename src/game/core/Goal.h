#pragma once

#include "game/core/Vocabulary.h"

#include <variant>

namespace fangkuai {

class Match;

enum class Outcome : std::uint8_t {
    Undecided,
    Completed, ///< The goal was reached; with two seats, by the first.
    Lost,
    Resigned, ///< The player ended it.
};

/// How far a match has come toward its goal, in the goal's own units.
struct Progress {
    int done = 0;
    /// 0 if there is nothing to reach.
    int needed = 0;

    [[nodiscard]] int left() const { return needed - done; }
};

// What a match is played for. Each says how it stands, and how far it has come.
namespace goals {

/// For as long as the player can.
struct Survive {
    [[nodiscard]] static Outcome judge(const Match& match);
    [[nodiscard]] static Progress progress(const Match& /*match*/) { return {}; }
    friend bool operator==(Survive, Survive) = default;
};

/// Even topping out does not end it.
struct PlayFreely {
    [[nodiscard]] static Outcome judge(const Match& /*match*/) { return Outcome::Undecided; }
    [[nodiscard]] static Progress progress(const Match& /*match*/) { return {}; }
    friend bool operator==(PlayFreely, PlayFreely) = default;
};

/// No piece follows those of the starting position, and the held one comes last. What they are for, others judge.
struct PlayQueue {
    [[nodiscard]] static Outcome judge(const Match& /*match*/) { return Outcome::Undecided; }
    [[nodiscard]] static Progress progress(const Match& match);
    friend bool operator==(PlayQueue, PlayQueue) = default;
};

struct ClearLines {
    int lines = 0;

    [[nodiscard]] Outcome judge(const Match& match) const;
    [[nodiscard]] Progress progress(const Match& match) const;
    friend bool operator==(ClearLines, ClearLines) = default;
};

/// The rows come up from below as others are cleared.
struct DigRows {
    int rows = 0;

    [[nodiscard]] Outcome judge(const Match& match) const;
    [[nodiscard]] Progress progress(const Match& match) const;
    friend bool operator==(DigRows, DigRows) = default;
};

struct ReachLevel {
    int level = 0;

    [[nodiscard]] Outcome judge(const Match& match) const;
    [[nodiscard]] Progress progress(const Match& match) const;
    friend bool operator==(ReachLevel, ReachLevel) = default;
};

/// Its progress is in milliseconds.
struct PlayFor {
    std::chrono::seconds time{};

    [[nodiscard]] Outcome judge(const Match& match) const;
    [[nodiscard]] Progress progress(const Match& match) const;
    friend bool operator==(PlayFor, PlayFor) = default;
};

/// Of two seats. Its progress is the viewpoint's.
struct WinRounds {
    int rounds = 0;

    [[nodiscard]] Outcome judge(const Match& match) const;
    [[nodiscard]] Progress progress(const Match& match) const;
    friend bool operator==(WinRounds, WinRounds) = default;
};

} // namespace goals

using Goal = std::variant<goals::Survive, goals::PlayFreely, goals::PlayQueue, goals::ClearLines, goals::DigRows,
                          goals::ReachLevel, goals::PlayFor, goals::WinRounds>;

} // namespace fangkuai
