#pragma once

#include "sdl/Sound.h"

namespace fangkuai {

inline constexpr int sampleRate = 48'000;

/// A sound as a function of time, so that nothing has to be prepared or stored.
class Waveform {
public:
    /// Silence, of no length.
    Waveform() = default;
    explicit Waveform(Sound sound);

    /// In samples.
    [[nodiscard]] int length() const;
    /// Starts and ends at zero.
    [[nodiscard]] float at(int sample) const;

private:
    /// A run of equal, struck notes.
    struct Phrase {
        /// Of the first note, in steps of the scale from the middle D.
        int degree = 0;
        int notes = 0;
        /// From one note to the next, in steps of the scale.
        int stride = 0;
        Millis spacing{};
        /// Of each note.
        Millis ring{};
        double loudness = 0;
        /// The pitch at the end of a note, as a multiple of that at its start.
        double bend = 1;
        /// Keeps it clear of the sound that comes with it.
        Millis delay{};
    };

    static Phrase phraseOf(Sound sound);

    Phrase phrase_{};
};

} // namespace fangkuai
