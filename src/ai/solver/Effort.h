#pragma once

#include <cstdint>
#include <limits>
#include <stop_token>

namespace fangkuai::solver {

/// How long a search may go on. It counts positions and not time, so that it ends alike on every computer.
class Effort {
public:
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    explicit Effort(std::int64_t positions, std::stop_token stop = {}) : left_(positions), stop_(std::move(stop)) {}

    /// Counts one position, and returns whether it may be looked at.
    bool spend()
    {
        --left_;
        return !isSpent();
    }
    /// Once the effort is spent, a search's "no" means nothing.
    [[nodiscard]] bool isSpent() const { return left_ < 0 || stop_.stop_requested(); }

private:
    std::int64_t left_;
    std::stop_token stop_;
};

} // namespace fangkuai::solver
