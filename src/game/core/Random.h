#pragma once

#include <cstdint>

namespace fangkuai {

/// Spreads every bit of \a value over the result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

/// SplitMix64. The standard distributions differ between libraries, and a seed must deal the same everywhere.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }
    /// From 0 to \a bound - 1. With bounds this small the remainder's bias is below one in 10^17.
    constexpr int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }

private:
    std::uint64_t state_;
};

} // namespace fangkuai
