#include "ai/coach/Advice.h"

#include "ai/coach/Features.h"

namespace fangkuai::coach {
namespace {

constexpr int shortestLine = 4;
constexpr int longestLine = Problem::longestQueue;

/// \a line, cut to what it takes to see its pay-off: \a missed, or else its best.
Advice adviceFrom(Variation line, Aim aim, const std::optional<PayOff>& missed = {})
{
    if (line.size() > 1 && line.back().endsGame && (!missed || missed->step + 1 < std::ssize(line)))
        line.pop_back();
    const PayOff payOff = missed ? *missed : payOffOf(line, aim);
    const std::size_t length = std::max({shortestLine, payOff.step + 1, stepThatMends(line).value_or(0) + 1});
    line.resize(std::min(line.size(), length));
    return {std::move(line), payOff};
}

} // namespace

Advice adviceOf(const Problem& problem, std::span<const Plan> plans)
{
    return adviceFrom(variationOf(problem, plans, longestLine), infoOf(problem.kind).aim);
}

std::optional<Explanation> explain(const Problem& problem, std::span<const Plan> played, std::span<const Plan> better)
{
    const Variation good = variationOf(problem, better, longestLine);
    const std::optional<Diagnosis> diagnosis =
        diagnose(problem, variationOf(problem, played, problem.seen),
                 std::span(good).first(std::min<std::size_t>(good.size(), problem.seen)));
    if (!diagnosis)
        return std::nullopt;
    return Explanation{diagnosis->reason, stepOf(problem.turn(), played.front()),
                       adviceFrom(good, infoOf(problem.kind).aim, diagnosis->missed), diagnosis->evidence};
}

} // namespace fangkuai::coach
