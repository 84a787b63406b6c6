#include "platform/input/PadSource.h"

// A build without SDL compiles this file in place of SdlPads.cpp.

namespace fangkuai {

std::unique_ptr<PadSource> openPadSource()
{
    return nullptr;
}

} // namespace fangkuai
