#pragma once

#include "platform/audio/Sound.h"
#include "platform/audio/Synthesis.h"

#include <span>

namespace fangkuai {

/// Computes a sound effect as a function of time, so that no samples have to be prepared or stored.
class Waveform {
public:
    static constexpr Millis fadeTime{5};

    Waveform() = default;
    explicit Waveform(Sound sound);

    /// Returns the length in samples.
    [[nodiscard]] int length() const;
    /// Adds the part that begins at the sample \a start. It fades out in the fadeTime before the sample \a end.
    void addTo(std::span<float> samples, int start, int end) const;

private:
    /// A phrase is a run of equal, struck notes.
    struct Phrase {
        /// The pitch of the first note, in steps of the scale from the middle D.
        int degree = 0;
        int notes = 0;
        /// The interval from one note to the next, in steps of the scale.
        int stride = 0;
        Millis spacing{};
        /// How long each note sounds.
        Millis ring{};
        float loudness = 0;
        /// The pitch at the end of a note, as a multiple of that at its start.
        float bend = 1;
        /// A wait before the first note keeps it apart from another effect of the same moment.
        Millis delay{};
    };

    static Phrase phraseOf(Sound sound);

    Phrase phrase_{};
};

} // namespace fangkuai
