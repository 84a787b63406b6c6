#pragma once

#include "ai/exercises/Task.h"
#include "ai/moves/InstantPlay.h"
#include "game/core/Setup.h"

namespace fangkuai::exercises {

/// What lessons, puzzles and openers have in common: a position, what to do with its pieces, and a way to do it.
struct Exercise {
    StartingPosition start{};
    /// The tasks must be done one after another.
    std::vector<Task> tasks{};
    /// Whether each piece must be placed with the fewest keys.
    bool asksFinesse = false;
    Solution solution{};
    /// Other lists of tasks, any of which passes in place of the first. Each list is one way to do the exercise.
    std::vector<std::vector<Task>> alternatives{};
    /// Whether the player may answer that a perfect clear cannot be made.
    bool allowsBailOut = false;
    std::optional<Millis> timeLimit{};

    [[nodiscard]] std::size_t wayCount() const { return 1 + alternatives.size(); }
    [[nodiscard]] const std::vector<Task>& tasksOf(std::size_t way) const
    {
        return way == 0 ? tasks : alternatives[way - 1];
    }

    /// Returns a game by Modern's rules, with no gravity and with only the pieces of the start.
    [[nodiscard]] Setup setup() const;

    friend bool operator==(const Exercise&, const Exercise&) = default;
};

} // namespace fangkuai::exercises
