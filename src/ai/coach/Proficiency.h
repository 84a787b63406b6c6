#pragma once

#include "game/core/Catalog.h"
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

    /// A tally does not count holds.
    static Habits in(const Tally& tally);

    void add(const Clear& clear, bool usedHold);
    /// Returns these habits followed by the \a later ones of a game for \a aim. Old pieces fade, so that the result
    /// follows the player. A game that does not pay for T-spins never lowers the proficiency.
    [[nodiscard]] Habits followedBy(const Habits& later, Aim aim) const;
    [[nodiscard]] Proficiency proficiency() const;

    friend bool operator==(const Habits&, const Habits&) = default;
};

} // namespace fangkuai::coach
