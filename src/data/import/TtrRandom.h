#pragma once

#include <cstdint>

namespace fangkuai::ttr {

/// The Lehmer generator that deals a replay's pieces. A second one with the same seed places its holes.
class Random {
public:
    explicit Random(std::int64_t seed) : state_(seed % modulus != 0 ? seed % modulus : modulus - 1) {}

    /// Returns a number from 0 up to, but not including, 1.
    double fraction()
    {
        constexpr std::int64_t multiplier = 16'807;
        state_ = state_ * multiplier % modulus;
        return static_cast<double>(state_ - 1) / static_cast<double>(modulus - 1);
    }

    int below(int bound) { return static_cast<int>(fraction() * bound); }

private:
    static constexpr std::int64_t modulus = 2'147'483'647;

    std::int64_t state_;
};

} // namespace fangkuai::ttr
