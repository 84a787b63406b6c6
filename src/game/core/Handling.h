#pragma once

#include "game/core/Vocabulary.h"

namespace fangkuai {

/// How held keys act in continuous time: the player's choice, and part of a game's state. Its size sets that of
/// every entry in a log, so the small fields stand together.
struct Handling {
    static constexpr Range<Millis> dasRange{Millis(1), Millis(500)};
    static constexpr Range<Millis> arrRange{Millis(0), Millis(200)};
    static constexpr Range<Millis> dasCutRange{Millis(0), Millis(500)};
    static constexpr Range<int> softDropRange{5, 40};
    static constexpr int instantSoftDrop = 0;
    static constexpr Millis dropGuardTime{100};

    /// From the press of a direction to its first repeat.
    Millis das{167};
    /// Between repeats; 0 slides to the wall.
    Millis arr{33};
    /// How many times as fast gravity is while down is held, in Modern.
    int softDrop = 20;
    /// Ignore a hard drop just after a piece locked by itself: it was meant for that piece.
    bool dropGuard = false;
    /// At ARR 0, a piece that falls a row in a millisecond or less lands before each cell that it slides.
    bool fallsBeforeSliding = false;
    /// How long auto-shift waits after a turn or a new piece.
    Millis dasCut{0};

    static constexpr bool isSoftDrop(int factor) { return factor == instantSoftDrop || softDropRange.contains(factor); }
    [[nodiscard]] constexpr bool isValid() const
    {
        return dasRange.contains(das) && arrRange.contains(arr) && isSoftDrop(softDrop) && dasCutRange.contains(dasCut);
    }
    /// Whether it has none of the options that the first replay format lacks.
    [[nodiscard]] constexpr bool isPlain() const { return dasCut == Millis::zero() && !fallsBeforeSliding; }

    /// This, with the three speeds of \a other.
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

// Presets of the three speeds. The standard one is the default.
inline constexpr Handling relaxedHandling{Millis(250), Millis(67), 10};
inline constexpr Handling fastHandling{Millis(100), Millis(0), Handling::instantSoftDrop};

/// What a person plays with.
enum class Device : std::uint8_t { Keyboard, Gamepad };

} // namespace fangkuai
