#pragma once

#include "game/core/Vocabulary.h"

#include <span>

namespace fangkuai {

/// Converts a volume from 0 to 100 into a gain from 0 to 1.
float gainOfVolume(int percent);

/// Applies a gain that changes gradually, because a jump would click.
class Fader {
public:
    /// \a travel is the time that the gain takes to go from 0 to 1.
    explicit Fader(Millis travel);

    /// Scales \a samples by the gain, while moving the gain toward \a target.
    void apply(std::span<float> samples, float target);
    /// Sets the gain at once. Call it only during silence.
    void jumpTo(float gain) { gain_ = gain; }
    [[nodiscard]] bool isClosed() const { return gain_ == 0; }

private:
    float largestStep_;
    float gain_ = 0;
};

} // namespace fangkuai
