#pragma once

#include <cstdint>

namespace fangkuai {

enum class Medal : std::uint8_t { Bronze, Silver, Gold };

} // namespace fangkuai
