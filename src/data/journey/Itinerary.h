#pragma once

#include "data/journey/Journey.h"
#include "data/profile/PlayerProgress.h"

#include <QList>

namespace fangkuai {

/// One stop on the path, as it stands for one player.
struct Stop {
    enum class Kind : std::uint8_t { Lessons, Stage, Ending };

    Kind kind = Kind::Stage;
    /// For lessons this is the stage that they come before, and for the ending the last stage. It is never null.
    const Stage* stage = nullptr;
    /// For lessons this has only the stars, which are the fewest that any of them has earned.
    StageRecord record{};
    /// Whether the player has come this far along the path.
    bool isReached = false;
    /// How many more stars it takes to open the stop's place.
    int starsLacking = 0;

    [[nodiscard]] bool isOpen() const { return isReached && starsLacking == 0; }

    friend bool operator==(const Stop&, const Stop&) = default;
};

/// The path of the journey, and how far a player has come on it.
struct Itinerary {
    QList<Stop> stops;
    /// The index of the stop that the player would go to next.
    qsizetype next = 0;

    static Itinerary of(const Journey& journey, const PlayerProgress& progress);

    /// Returns the index of the stop at which \a stage is played.
    [[nodiscard]] qsizetype indexOf(const Stage& stage) const;
    /// Returns the index of the last stop that is reached.
    [[nodiscard]] qsizetype furthest() const;

    friend bool operator==(const Itinerary&, const Itinerary&) = default;
};

} // namespace fangkuai
