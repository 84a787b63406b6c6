#pragma once

#include "game/core/Vocabulary.h"

namespace fangkuai {

/// How held keys act in games that run in continuous time. The player chooses it, and it is part of a game's state.
/// It is the largest thing that a log entry can hold, so the small fields stand together to avoid padding.
struct Handling {
    static constexpr Range<Millis> dasRange{Millis(1), Millis(500)};
    static constexpr Range<Millis> arrRange{Millis(0), Millis(200)};
    static constexpr Range<Millis> dasCutRange{Millis(0), Millis(500)};
    static constexpr Range<int> softDropRange{5, 40};
    static constexpr int instantSoftDrop = 0;
    static constexpr Millis dropGuardTime{100};

    /// Delayed auto shift: the time from the press of a direction to its first repeat.
    Millis das{167};
    /// Auto repeat rate: the time between repeats. At 0 the piece slides to the wall at once.
    Millis arr{33};
    /// The factor by which holding down multiplies gravity under the Modern rules, or `instantSoftDrop`.
    int softDrop = 20;
    /// Whether to ignore a hard drop just after a piece locked by itself, since it was meant for that piece.
    bool dropGuard = false;
    /// Whether, at ARR 0, a piece that falls a row in a millisecond or less lands before each cell that it slides.
    bool fallsBeforeSliding = false;
    /// How long auto-shift waits after a turn or a new piece.
    Millis dasCut{0};

    static constexpr bool isSoftDrop(int factor) { return factor == instantSoftDrop || softDropRange.contains(factor); }
    [[nodiscard]] constexpr bool isValid() const
    {
        return dasRange.contains(das) && arrRange.contains(arr) && isSoftDrop(softDrop) && dasCutRange.contains(dasCut);
    }
    /// Whether the DAS cut and falling before sliding are both off. A replay's text and its hashes then leave them out,
    /// so the hashes in replays from before these options still hold.
    [[nodiscard]] constexpr bool hasOnlyBasicOptions() const { return dasCut == Millis::zero() && !fallsBeforeSliding; }

    /// Returns a copy that has the DAS, ARR and soft drop of \a other.
    [[nodiscard]] constexpr Handling withSpeedsOf(const Handling& other) const
    {
        Handling changed = *this;
        changed.das = other.das;
        changed.arr = other.arr;
        changed.softDrop = other.softDrop;
        return changed;
    }

    friend bool operator==(const Handling&, const Handling&) = default;
};

// Presets of DAS, ARR and soft drop. The standard preset is a default-constructed Handling.
inline constexpr Handling relaxedHandling{Millis(250), Millis(67), 10};
inline constexpr Handling fastHandling{Millis(100), Millis(0), Handling::instantSoftDrop};

/// What a person plays with.
enum class Device : std::uint8_t { Keyboard, Gamepad };

} // namespace fangkuai
