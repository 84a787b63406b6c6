#pragma once

#include "ai/exercises/Difficulty.h"
#include "ai/exercises/Exercise.h"
#include "ai/exercises/Opener.h"
#include "ai/exercises/OpenerShape.h"

#include <stop_token>

namespace fangkuai::exercises {

/// One run through an opener, which any correct build passes.
struct Drill {
    enum class Ending : std::uint8_t {
        Whole,
        BailOut,  ///< The pieces allow no perfect clear, and the player must say so.
        CutShort, ///< The pieces cannot go on from one of its shapes, so it passes there.
    };

    /// What one way of the exercise builds.
    struct Way {
        /// The index among the openers that the drill was made for.
        std::size_t opener = 0;
        std::size_t variant = 0;
        bool isMirrored = false;
        /// This is for the first shape, by which a player chooses.
        Difficulty difficulty{};
        Ending ending = Ending::Whole;
    };

    /// Each shape to stack is a Build task, and the pay-off is a task too. The queue ends one piece after the longest
    /// way, so that the hold works to the end as it does in a game.
    Exercise exercise{};
    /// The ways of the exercise in their order, which is the easiest first.
    std::vector<Way> ways{};
    /// The pieces that were dealt beyond the exercise's queue.
    std::vector<PieceType> laterPieces{};
};

/// Fits the shapes of one variant of an opener, on one side, to queue after queue.
class VariantFitter {
public:
    struct BagFit {
        /// All shapes of the bag that the pieces can stack, the easiest first.
        std::vector<tasks::Build> shapes;
        ShapeFitter::Fit easiest;
    };

    VariantFitter(const Opener& opener, std::size_t variant, bool isMirrored);

    /// Fits at most that many \a bags in turn, and stops before the first that \a supply cannot stack.
    std::vector<BagFit> fit(solver::Supply supply, std::size_t bags);
    /// Returns what the last shape leaves.
    [[nodiscard]] const Field& lastField() const { return lastField_; }

private:
    std::vector<std::vector<ShapeFitter>> fittersByBag_;
    Field lastField_;
};

/// Returns the drill of every shape, variant and side of \a openers that the pieces of \a start can build, or nothing
/// if they build none. Among builds that are equally easy, one of the \a preferred variant and side is outlined.
std::optional<Drill> drillFor(std::span<const Opener> openers, const StartingPosition& start,
                              const Drill::Way& preferred = {});

/// Returns the exercise of another perfect clear from an empty board, with the first eleven pieces of \a supply.
Exercise nextPerfectClear(solver::Supply supply, const std::stop_token& stop = {});

} // namespace fangkuai::exercises
