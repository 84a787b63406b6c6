#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace fangkuai {

/// The places of the journey, in the order in which the player reaches them.
enum class Place : std::uint8_t { Village, Garden, Meadow, Shore, Grove, Peaks };
inline constexpr std::array allPlaces{Place::Village, Place::Garden, Place::Meadow,
                                      Place::Shore,   Place::Grove,  Place::Peaks};

/// Returns the name of the files that hold the place's stages and its tune.
constexpr std::string_view nameOf(Place place)
{
    constexpr std::array<std::string_view, allPlaces.size()> names{"village", "garden", "meadow",
                                                                   "shore",   "grove",  "peaks"};
    return names[static_cast<std::size_t>(place)];
}

} // namespace fangkuai
