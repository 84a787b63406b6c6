#pragma once

#include "game/core/Tally.h"

#include <optional>
#include <string_view>

namespace fangkuai::coach {

/// How far a player has come, which decides what the coach expects them to find and what it speaks of.
enum class Proficiency : std::uint8_t {
    Beginner, ///< Drops pieces straight down, and hears of holes and height.
    Stacker,  ///< Holds and tucks, and keeps a well for quads.
    Spinner,  ///< Makes T-spins, and so is expected to use a slot and keep back-to-back.
    Expert,   ///< Builds slots all the time.
};

/// Returns the name that files and the command line use, such as `stacker`.
std::string_view nameOf(Proficiency proficiency);
std::optional<Proficiency> proficiencyNamed(std::string_view name);

/// What a player does of their own accord.
struct Habits {
    int pieces = 0;
    int holds = 0;
    int quads = 0;
    /// T-spin singles do not count, since they happen by chance.
    int tSpins = 0;
    /// Whether the game paid for T-spins, and so gave the player a reason to show all that they can do.
    bool wasFullGame = true;

    /// A tally does not count holds.
    static Habits in(const Tally& tally);

    void add(const Clear& clear, bool usedHold);
    /// Returns these habits followed by \a later ones. Old pieces fade, so that the result follows the player. Games
    /// that give no reason for every skill never lower the proficiency.
    [[nodiscard]] Habits followedBy(const Habits& later) const;
    [[nodiscard]] Proficiency proficiency() const;

    friend bool operator==(const Habits&, const Habits&) = default;
};

} // namespace fangkuai::coach
