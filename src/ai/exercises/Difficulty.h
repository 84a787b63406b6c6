#pragma once

#include "ai/moves/Field.h"
#include "ai/moves/Plan.h"

namespace fangkuai::exercises {

/// Counts the pieces of a build that a hard drop cannot place. One kick is worse than any number of tucks.
struct Difficulty {
    /// These pieces are turned after a soft drop.
    int kicks = 0;
    /// These are only shifted after it.
    int tucks = 0;

    /// Returns what \a placement takes on \a field, or nothing if no keys can make it.
    static std::optional<Difficulty> of(const Field& field, const Placement& placement);

    friend Difficulty operator+(Difficulty a, Difficulty b) { return {a.kicks + b.kicks, a.tucks + b.tucks}; }
    friend auto operator<=>(Difficulty, Difficulty) = default;
};

} // namespace fangkuai::exercises
