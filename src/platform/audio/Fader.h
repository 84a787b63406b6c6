#pragma once

#include "game/core/Vocabulary.h"

#include <span>

namespace fangkuai {

/// The gain, from 0 to 1, of a volume from 0 to 100.
float gainOfVolume(int percent);

/// A gain that glides, since one that jumped would click.
class Fader {
public:
    /// \a travel is the time that it takes from 0 to 1.
    explicit Fader(Millis travel);

    /// Scales \a samples while it moves toward \a target.
    void apply(std::span<float> samples, float target);
    /// Only in silence.
    void jumpTo(float gain) { gain_ = gain; }
    [[nodiscard]] bool isClosed() const { return gain_ == 0; }

private:
    float largestStep_;
    float gain_ = 0;
};

} // namespace fangkuai
