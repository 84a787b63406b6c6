#pragma once

#include "data/journey/Stage.h"

#include <array>
#include <vector>

namespace fangkuai {

/// The places of the journey, and all their stages in order.
struct Journey {
    struct Arrival {
        content::LocalizedText name;
        /// How many stars open the place.
        int stars = 0;
    };

    std::array<Arrival, allPlaces.size()> places;
    std::vector<Stage> stages;

    /// Reads a file for each place from \a folder, and logs a warning for each mistake in them.
    static Journey readFrom(const QString& folder);

    /// Returns null if no stage has that id, as in a replay from a later release.
    [[nodiscard]] const Stage* stageWith(const QString& id) const;
    /// Whether \a stage is the last of its place.
    [[nodiscard]] bool endsPlace(const Stage& stage) const;
};

/// Returns the journey, which is read from the resources at the first call.
const Journey& journey();

/// Returns null unless \a setup is that of a known stage. For any other game it reads nothing.
const Stage* stageOf(const Setup& setup);

} // namespace fangkuai
