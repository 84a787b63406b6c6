#pragma once

#include "platform/input/PadFilter.h"

#include <array>
#include <memory>
#include <optional>

namespace fangkuai {

/// Reads the attached gamepads, each of which keeps its place until it is unplugged. Any call may be slow or hang, so
/// use it on a worker thread.
class PadSource {
public:
    using Samples = std::array<std::optional<PadSample>, maxPads>;

    virtual ~PadSource() = default;

    virtual Samples read() = 0;
    /// Gives the free places to pads that have arrived. Some are noticed only by a read() before this call.
    virtual void adoptNewPads() = 0;
};

/// Returns null if gamepads cannot be read.
std::unique_ptr<PadSource> openPadSource();

} // namespace fangkuai
