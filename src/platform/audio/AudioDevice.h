#pragma once

#include <memory>

namespace fangkuai {

class Mixer;

/// Plays what a mixer renders for as long as it exists. Any call may be slow or hang, so use it on a worker thread.
class AudioDevice {
public:
    virtual ~AudioDevice() = default;

    /// The device does not read from the mixer until this call.
    virtual void start() = 0;
    [[nodiscard]] virtual bool isLost() const = 0;
};

/// Whether sound can be played at all. It cannot in a build without SDL, or on a system that lacks SDL.
bool hasAudioLibrary();
/// Returns null if no device can be opened.
std::unique_ptr<AudioDevice> openAudioDevice(Mixer& mixer);

} // namespace fangkuai
