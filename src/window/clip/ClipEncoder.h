#pragma once

#include "base/Failure.h"
#include "window/board/Theme.h"
#include "window/clip/Footage.h"

#include <functional>
#include <stop_token>

namespace fangkuai {

/// Paints \a footage and returns it as a GIF, which rests on its last frame and then loops. Ten seconds take less than
/// 2 MB, since frames are left out wherever play is too busy for that.
///
/// It takes a while, so it is for a worker. It tells \a progressed each new percentage, and once it is asked to
/// \a stop it returns no bytes.
OrFailure<QByteArray> encodeClip(const Footage& footage, const Theme& theme, const std::stop_token& stop = {},
                                 const std::function<void(int percent)>& progressed = {});

} // namespace fangkuai
