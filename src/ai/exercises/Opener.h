#pragma once

#include "ai/exercises/Exercise.h"

#include <string>

namespace fangkuai::exercises {

/// A way to stack the first bag, and what it leads to.
struct Opener {
    /// A task that follows the last shape, and that any solution passes.
    struct PayOff {
        Task task{};
        /// How many of the next pieces a solution may choose from, a held one included.
        int pieces = 0;
    };

    struct Variant {
        /// For each bag in turn, the shapes of which any one will do. If anything follows, they fill the same cells.
        std::vector<std::vector<tasks::Build>> bags{};
        /// The first pay-off that the pieces allow is asked for. There is none if the last shape's T-spin is the end.
        std::vector<PayOff> payOffs{};
    };

    /// The name by which files refer to the opener.
    std::string id;
    std::vector<Variant> variants{};
};

/// Whether a piece of the first bag, other than a T that spins, may have to be turned after it has come down.
enum class Kicking : std::uint8_t { Allowed, Avoided };

/// One run through an opener.
struct Drill {
    /// It starts on an empty board. Each shape to stack is a Build task, and the pay-off is a task too.
    Exercise exercise;
    bool isMirrored = false;
    /// Which of the opener's variants the bag can build.
    std::size_t variant = 0;
};

/// Returns a drill for each variant and side that \a queue can build and take to its pay-off. The queue of each ends
/// one piece after its solution.
std::vector<Drill> drillsFor(const Opener& opener, const std::vector<PieceType>& queue);

/// Deals bags from \a seed until they can build one of the variants, or its mirror, and go on to its pay-off.
Drill dealDrill(const Opener& opener, std::uint64_t seed, Kicking kicking = Kicking::Allowed);

} // namespace fangkuai::exercises
