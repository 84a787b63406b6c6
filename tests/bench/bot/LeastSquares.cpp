#include "bench/bot/LeastSquares.h"

#include <cmath>
#include <numeric>

namespace fangkuai::test {

void LeastSquares::add(const Inputs& inputs, double output)
{
    const std::vector<std::pair<std::size_t, double>> sorted(inputs.begin(), inputs.end());
    for (std::size_t nth = 0; nth < sorted.size(); ++nth) {
        const auto [row, value] = sorted[nth];
        moments_[row] += value * output;
        for (const auto& [column, other] : std::span(sorted).first(nth + 1))
            products_[row * size_ + column] += value * other;
    }
}

void LeastSquares::fade(double factor)
{
    for (double& product : products_)
        product *= factor;
    for (double& moment : moments_)
        moment *= factor;
}

/// This uses Cholesky's method.
std::vector<double> LeastSquares::solve(std::span<const double> prior, double pull) const
{
    std::vector<double> factor = products_;
    std::vector<double> solution(size_);
    const auto dot = [](const double* a, const double* b, std::size_t count) {
        return std::transform_reduce(a, a + count, b, 0.0);
    };
    for (std::size_t i = 0; i < size_; ++i) {
        double* row = &factor[i * size_];
        for (std::size_t j = 0; j < i; ++j)
            row[j] = (row[j] - dot(row, &factor[j * size_], j)) / factor[j * size_ + j];
        row[i] = std::sqrt(row[i] + pull - dot(row, row, i));
        solution[i] = (moments_[i] + pull * prior[i] - dot(row, solution.data(), i)) / row[i];
    }
    for (std::size_t i = size_; i-- > 0;) {
        solution[i] /= factor[i * size_ + i];
        for (std::size_t j = 0; j < i; ++j)
            solution[j] -= factor[i * size_ + j] * solution[i];
    }
    return solution;
}

} // namespace fangkuai::test
