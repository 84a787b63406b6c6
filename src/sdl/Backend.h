#pragma once

#include "sdl/PadFilter.h"

#include <array>
#include <memory>
#include <optional>

// All that is asked of SDL. Any of it may be slow or hang, so it is for worker threads only.

namespace fangkuai {

class Mixer;

/// Plays what a mixer renders for as long as it exists.
class AudioDevice {
public:
    virtual ~AudioDevice() = default;

    /// The mixer is left alone until this call.
    virtual void start() = 0;
    [[nodiscard]] virtual bool isLost() const = 0;
};

/// The attached gamepads. Each keeps its place until it is unplugged.
class PadSource {
public:
    using Samples = std::array<std::optional<PadSample>, maxPads>;

    virtual ~PadSource() = default;

    virtual Samples read() = 0;
    /// Gives the free places to pads that have arrived. Some are noticed only by a read() before this call.
    virtual void adoptNewPads() = 0;
};

/// False in a build without SDL, and on a system that lacks the library.
bool hasBackend();
/// Null on failure.
std::unique_ptr<AudioDevice> openAudioDevice(Mixer& mixer);
/// Null on failure.
std::unique_ptr<PadSource> openPadSource();

} // namespace fangkuai
