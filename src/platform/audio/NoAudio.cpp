#include "platform/audio/AudioDevice.h"

// A build without SDL compiles this file in place of SdlAudio.cpp.

namespace fangkuai {

bool hasAudioLibrary()
{
    return false;
}

std::unique_ptr<AudioDevice> openAudioDevice(Mixer&)
{
    return nullptr;
}

} // namespace fangkuai
