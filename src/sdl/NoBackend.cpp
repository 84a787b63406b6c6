#include "sdl/Backend.h"

namespace fangkuai {

bool hasBackend()
{
    return false;
}

std::unique_ptr<AudioDevice> openAudioDevice(Mixer&)
{
    return nullptr;
}

std::unique_ptr<PadSource> openPadSource()
{
    return nullptr;
}

} // namespace fangkuai
