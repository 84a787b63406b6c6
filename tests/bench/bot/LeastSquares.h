#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <vector>

namespace fangkuai::test {

/// Fits a linear function to examples that it need not keep.
class LeastSquares {
public:
    /// The inputs that are not zero, by their index.
    using Inputs = std::map<std::size_t, double>;

    explicit LeastSquares(std::size_t size) : size_(size), products_(size * size), moments_(size) {}

    void add(const Inputs& inputs, double output);
    /// Makes the examples so far count \a factor times as much.
    void fade(double factor);
    /// Each coefficient is drawn toward its \a prior as if by \a pull examples, which settles those seldom seen.
    [[nodiscard]] std::vector<double> solve(std::span<const double> prior, double pull) const;

private:
    std::size_t size_;
    /// Only the lower triangle is kept.
    std::vector<double> products_;
    std::vector<double> moments_;
};

} // namespace fangkuai::test
