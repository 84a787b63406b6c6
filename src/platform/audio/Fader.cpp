#include "platform/audio/Fader.h"

#include "platform/audio/Synthesis.h"

#include <algorithm>

namespace fangkuai {

float gainOfVolume(int percent)
{
    // The gain is squared because the ear hears ratios: a linear slider would do all its work at the bottom.
    const float fraction = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    return fraction * fraction;
}

Fader::Fader(Millis travel) : largestStep_(1 / static_cast<float>(samplesIn(travel)))
{
}

void Fader::apply(std::span<float> samples, float target)
{
    const int count = static_cast<int>(samples.size());
    const float reach = largestStep_ * static_cast<float>(count);
    const float start = gain_;
    gain_ = std::clamp(target, start - reach, start + reach);
    const float step = (gain_ - start) / static_cast<float>(count);
    for (int i = 0; i < count; ++i)
        samples[i] *= start + step * static_cast<float>(i);
}

} // namespace fangkuai
