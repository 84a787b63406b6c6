#pragma once

#include "ai/exercises/Task.h"
#include "ai/moves/Taps.h"
#include "game/core/Setup.h"

namespace fangkuai::exercises {

/// What lessons, puzzles and openers have in common: a position, what to do with its pieces, and a way to do it.
struct Exercise {
    StartingPosition start{};
    /// One after another.
    std::vector<Task> tasks{};
    /// Each piece must take the fewest keys.
    bool asksFinesse = false;
    Solution solution{};

    /// By Modern's rules, with no gravity, and with no piece but those of the start.
    [[nodiscard]] Setup setup() const;

    friend bool operator==(const Exercise&, const Exercise&) = default;
};

} // namespace fangkuai::exercises
