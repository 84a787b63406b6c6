#pragma once

#include <cstdint>

namespace fangkuai {

/// Makes each bit of the result depend on every bit of \a value. This is the finaliser of SplitMix64: each
/// multiplication carries low bits upward, and each shift brings high bits back down.
constexpr std::uint64_t scramble(std::uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

/// Generates random numbers by SplitMix64, which scrambles a counter whose odd step visits all 2^64 values. The
/// standard distributions will not do: they differ between libraries, and a seed must deal the same everywhere.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }
    /// Returns a number from 0 to \a bound - 1. With bounds this small the remainder's bias is below one in 10^17.
    constexpr int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }

private:
    std::uint64_t state_;
};

} // namespace fangkuai
