#pragma once

#include "ai/exercises/Task.h"
#include "game/core/Setup.h"

#include <string>

namespace fangkuai::exercises {

/// A way to stack the first bag, and what it leads to.
struct Opener {
    /// A task that follows the last shape, and that any solution passes.
    struct PayOff {
        Task task{};
        /// How many of the next pieces a solution may choose from, a held one included.
        int pieces = 0;

        friend bool operator==(const PayOff&, const PayOff&) = default;
    };

    struct Variant {
        /// For each bag in turn, the shapes of which any one will do. If anything follows, they fill the same cells.
        std::vector<std::vector<tasks::Build>> bags{};
        /// The first pay-off that the pieces allow is asked for. There is none if the last shape's T-spin is the end.
        std::vector<PayOff> payOffs{};

        friend bool operator==(const Variant&, const Variant&) = default;
    };

    /// The name by which files refer to the opener.
    std::string id{};
    std::vector<Variant> variants{};
    /// What earlier bags have left, if the opener is drilled from a later one. It has no queue.
    StartingPosition start{};
    /// Whether the player must also see when the perfect clear cannot be made, and go on to a second when it can.
    bool drillsPerfectClears = false;

    /// Returns the start, or its mirror image.
    [[nodiscard]] StartingPosition startOn(bool isMirrored) const;
    /// Returns the opener without anything that follows its first shapes.
    [[nodiscard]] Opener firstBag() const;

    friend bool operator==(const Opener&, const Opener&) = default;
};

} // namespace fangkuai::exercises
