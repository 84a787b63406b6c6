#pragma once

#include "platform/audio/Sound.h"
#include "platform/audio/Synthesis.h"

#include <span>

namespace fangkuai {

/// A sound as a function of time, so that nothing has to be prepared or stored.
class Waveform {
public:
    static constexpr Millis fadeTime{5};

    /// Silence, of no length.
    Waveform() = default;
    explicit Waveform(Sound sound);

    /// In samples.
    [[nodiscard]] int length() const;
    /// Adds the part that begins at the sample \a start. It fades out in the fadeTime before the sample \a end.
    void addTo(std::span<float> samples, int start, int end) const;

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
        float loudness = 0;
        /// The pitch at the end of a note, as a multiple of that at its start.
        float bend = 1;
        /// Keeps it clear of the sound that comes with it.
        Millis delay{};
    };

    static Phrase phraseOf(Sound sound);

    Phrase phrase_{};
};

} // namespace fangkuai
