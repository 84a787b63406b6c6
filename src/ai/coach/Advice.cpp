#include "ai/coach/Advice.h"

#include "ai/coach/Features.h"

namespace fangkuai::coach {
namespace {

constexpr int fewestSteps = 4;
constexpr int mostSteps = Problem::longestQueue;

/// Cuts \a variation to the steps that show its pay-off, which is \a missed if given, and otherwise its best one.
Advice adviceFrom(Variation variation, Aim aim, const std::optional<PayOff>& missed = {})
{
    if (variation.size() > 1 && variation.back().endsGame && (!missed || missed->step + 1 < std::ssize(variation)))
        variation.pop_back();
    const PayOff payOff = missed ? *missed : payOffOf(variation, aim);
    const std::size_t length = std::max({fewestSteps, payOff.step + 1, stepThatMends(variation).value_or(0) + 1});
    variation.resize(std::min(variation.size(), length));
    return {std::move(variation), payOff};
}

} // namespace

Advice adviceOf(const Problem& problem, std::span<const Plan> plans)
{
    return adviceFrom(variationOf(problem, plans, mostSteps), problem.aim());
}

std::optional<Explanation> explain(const Problem& problem, std::span<const Plan> played, std::span<const Plan> better)
{
    const Variation good = variationOf(problem, better, mostSteps);
    const std::optional<Diagnosis> diagnosis =
        diagnose(problem, variationOf(problem, played, problem.seen),
                 std::span(good).first(std::min<std::size_t>(good.size(), problem.seen)));
    if (!diagnosis)
        return std::nullopt;
    return Explanation{diagnosis->reason, stepOf(problem.turn(), played.front()),
                       adviceFrom(good, problem.aim(), diagnosis->missed), diagnosis->evidence};
}

} // namespace fangkuai::coach
