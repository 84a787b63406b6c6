#include "ai/coach/MoveRater.h"

#include "ai/bot/PerfectClears.h"
#include "ai/moves/Route.h"

#include <algorithm>
#include <cmath>

namespace fangkuai::coach {
namespace {

using namespace bot;

/// Returns how much of the search's value makes one point of loss. A needless hole then loses 10 to 20. The unit is
/// smallest in Ultra, where time that is lost never comes back.
int valuePerPointIn(GameKind kind)
{
    switch (kind) {
    case GameKind::Classic:
    case GameKind::Basic:
    case GameKind::Console:
        return 80;
    case GameKind::Master:
        return 95;
    case GameKind::Sprint:
        return 60;
    case GameKind::Dig:
    case GameKind::Versus:
    case GameKind::Practice:
        return 45;
    case GameKind::Marathon:
    case GameKind::Custom:
        return 35;
    case GameKind::Ultra:
        break;
    }
    return 22;
}

/// Returns the least loss for missing a perfect clear. The further off it is, the harder it is to see.
int lossForMissing(std::span<const Plan> perfectClear)
{
    return 21 - 2 * static_cast<int>(perfectClear.size());
}

} // namespace

MoveRater::MoveRater(const Problem& problem, Budget budget, std::stop_token stop)
    : position_(problem.position()),
      aim_(problem.aim()),
      valuePerPoint_(valuePerPointIn(problem.judgedAs())),
      budget_(budget),
      stop_(std::move(stop)),
      perfectClear_(perfectClearInSight(position_, aim_, stop_))
{
    views_.push_back({Search::of(position_, Evaluation(aim_))});
    if (position_.frameState) {
        // The first keys may be due before the preview shows.
        Position early = position_;
        early.previews.clear();
        views_.push_back({Search::of(early, Evaluation(aim_))});
    } else if (aim_ == Aim::StackCleanly) {
        // Against the clock, a row is a row however it is cleared.
        views_.push_back({Search::of(position_, Evaluation(Aim::Survive))});
    }

    candidates_ = views_.front().search->candidates();
    std::erase_if(candidates_, [&](const Candidate& candidate) {
        return candidate.plan.useHold && candidate.plan.placement.piece.type == position_.piece.type;
    });
    views_.front().best = bestInReach(candidates_, budget_.nodes);
}

MoveRating MoveRater::rate(const Plan& plan)
{
    MoveRating rating = rateIn(views_.front(), plan);
    for (View& view : std::span(views_).subspan(1)) {
        if (rating.loss == 0)
            break;
        if (!view.best)
            view.best = view.search->best(candidates_, budget_.nodes, stop_);
        if (view.best)
            rating.loss = std::min(rating.loss, rateIn(view, plan).loss);
    }
    if (!perfectClear_.empty())
        rating.loss = std::max(rating.loss, lossForMissing(perfectClear_));
    if (rating.loss > 0 && valuesSpins(aim_)) {
        if (auto plans = perfectClearAfter(position_, plan, Problem::longestQueue, stop_); !plans.empty())
            return {std::move(plans)};
    }
    return rating;
}

MoveRating MoveRater::plainestOfTheBest() const
{
    if (!perfectClear_.empty())
        return {plainestPerfectClear()};
    constexpr int nextToNothing = 2;
    const View& view = views_.front();
    const std::vector<Plan>& best = view.best->plans;
    for (int difficulty = 0; difficulty < difficultyOf(best.front()); ++difficulty) {
        std::vector<Candidate> plainer = candidates_;
        std::erase_if(plainer, [&](const Candidate& candidate) { return difficultyOf(candidate.plan) != difficulty; });
        const std::optional<SearchResult> result = bestInReach(std::move(plainer), budget_.nodes / 2);
        if (result && lossIn(view, *result) <= nextToNothing)
            return {result->plans, lossIn(view, *result)};
    }
    return {best};
}

bool MoveRater::areAlike(const Plan& a, const Plan& b) const
{
    const Rules& rules = *position_.rules;
    return a.placement.spin == b.placement.spin
        && std::ranges::is_permutation(rules.cells(a.placement.piece), rules.cells(b.placement.piece));
}

std::vector<Plan> MoveRater::plainestPerfectClear() const
{
    const auto difficultyOfAll = [&](const std::vector<Plan>& plans) {
        return std::pair(difficultyOf(plans.front()), std::ranges::count(plans, true, &Plan::useHold));
    };
    std::vector<Plan> plainest = perfectClear_;
    for (const Candidate& candidate : candidates_) {
        if (difficultyOf(candidate.plan) > difficultyOf(plainest.front()))
            continue;
        std::vector<Plan> plans = perfectClearAfter(position_, candidate.plan, perfectClear_.size(), stop_);
        if (!plans.empty() && difficultyOfAll(plans) < difficultyOfAll(plainest)
            && findRoute(position_, candidate.plan))
            plainest = std::move(plans);
    }
    return plainest;
}

std::optional<SearchResult> MoveRater::bestInReach(std::vector<Candidate> candidates, int nodes) const
{
    const auto isPlayable = [&](const Plan& plan) { return position_.frameState || findRoute(position_, plan); };
    return views_.front().search->bestPlayable(std::move(candidates), nodes, isPlayable, stop_);
}

MoveRating MoveRater::rateIn(const View& view, const Plan& plan) const
{
    if (areAlike(plan, view.best->plans.front()))
        return {view.best->plans};
    // The move gets a search to itself, which gives it the benefit of the doubt.
    const std::optional<SearchResult> result = view.search->best(std::array{Candidate{plan}}, budget_.nodes / 2, stop_);
    return result ? MoveRating{result->plans, lossIn(view, *result)} : MoveRating{{plan}};
}

int MoveRater::lossIn(const View& view, const SearchResult& result) const
{
    if (view.best->doomed)
        return 0;
    const double points = std::max(view.best->value - result.value, 0) / static_cast<double>(valuePerPoint_);
    // The search's values explode near the top, where there is less left to lose.
    constexpr double leastAtStake = 25;
    const int rows = position_.rules->visibleRows;
    const double atStake = std::clamp(200.0 * (rows - position_.board.stackHeight()) / rows, leastAtStake, 100.0);
    return static_cast<int>(std::lround(atStake * (result.doomed ? 1 : 1 - std::exp(-points / 100))));
}

/// Returns how hard \a plan is to play. A plain drop is 0, and a hold adds 1, a tuck 2 and a spin 4.
int MoveRater::difficultyOf(const Plan& plan) const
{
    const bool isTuck = position_.board.roofs(position_.rules->cells(plan.placement.piece));
    return (plan.useHold ? 1 : 0) + (plan.placement.spin != Spin::None ? 4 : (isTuck ? 2 : 0));
}

} // namespace fangkuai::coach
