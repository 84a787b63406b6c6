#include "ai/coach/MoveRater.h"

#include "ai/bot/PerfectClears.h"
#include "ai/moves/Route.h"

#include <algorithm>
#include <cmath>

namespace fangkuai::coach {
namespace {

using namespace bot;

constexpr int mostLoss = 100;

/// Returns how much of the search's value makes one point of loss. A needless hole then loses 10 to 20. The unit is
/// smallest in Ultra, where time that is lost never comes back.
int valuePerPointIn(GameKind kind)
{
    switch (kind) {
    case GameKind::Classic:
    case GameKind::Basic:
        return 80;
    case GameKind::Console:
        return 30;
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
    case GameKind::Journey:
        return 35;
    case GameKind::Ultra:
        break;
    }
    return 22;
}

/// Returns \a game if it is played for \a aim, or else a game that is.
GameKind gameFor(Aim aim, GameKind game)
{
    if (infoOf(game).aim == aim)
        return game;
    if (!valuesSpins(aim))
        return GameKind::Sprint;
    return aim == Aim::Attack ? GameKind::Versus : GameKind::Marathon;
}

int lossBetween(const SearchResult& better, const SearchResult& worse, int valuePerPoint)
{
    const double points = std::max(better.value - worse.value, 0) / static_cast<double>(valuePerPoint);
    return better.doomed ? 0 : static_cast<int>(std::lround(mostLoss * (1 - std::exp(-points / 100))));
}

/// Whether two plans lock on the same cells with the same spin, by whatever keys.
bool areAlike(const Rules& rules, const Plan& a, const Plan& b)
{
    return a.placement.spin == b.placement.spin && rules.coverAlike(a.placement.piece, b.placement.piece);
}

} // namespace

MoveRater::MoveRater(const Position& position, GameKind game, Proficiency proficiency, std::stop_token stop)
    : position_(position), stop_(std::move(stop)), repertoire_(position, infoOf(game).aim, proficiency)
{
    Position near = position;
    const std::size_t longest = Repertoire::longestPerfectClear(proficiency);
    near.previews.resize(std::min(near.previews.size(), longest));
    perfectClear_ = perfectClearInSight(near, infoOf(game).aim, stop_);
    if (perfectClear_.size() > longest
        || (proficiency == Proficiency::Beginner && !perfectClear_.empty() && difficultyOf(perfectClear_.front()) > 0))
        perfectClear_.clear();

    for (const Repertoire::View& thinking : repertoire_.views())
        views_.push_back({&thinking, valuePerPointIn(gameFor(thinking.aim, game))});
    bestIn(views_.front());
}

int MoveRater::lossOf(std::span<const Plan> plans)
{
    return leastLoss(plans, Purpose::Advice);
}

int MoveRater::shortfallOf(std::span<const Plan> plans)
{
    const int loss = leastLoss(plans, Purpose::Accuracy);
    return loss > 0 ? std::min(static_cast<int>(std::lround(loss * repertoire_.weightOf(plans.front()))), mostLoss) : 0;
}

int MoveRater::leastLoss(std::span<const Plan> plans, Purpose purpose)
{
    using enum Repertoire::Use;
    if (!perfectClear_.empty())
        return lossForPerfectClear(plans.front());
    const Repertoire::Use leftOut = purpose == Purpose::Accuracy ? NotForAccuracy : NotForPlainHarm;
    int loss = mostLoss;
    for (View& view : views_) {
        if (loss == 0 || view.thinking->use == leftOut || !bestIn(view))
            continue;
        SearchResult best = *view.best;
        // Strong players make sound moves that few others would, and their accuracy must not suffer for it.
        if (purpose == Purpose::Accuracy)
            best.value += repertoire_.oddnessOf(best.plans.front()) - repertoire_.oddnessOf(plans.front());
        loss = std::min(loss, lossIn(view, best, plans));
    }
    return loss;
}

int MoveRater::lossAgainst(const Plan& better, std::span<const Plan> plans, Harm harm)
{
    if (!perfectClear_.empty())
        return std::max(lossForPerfectClear(plans.front()) - lossForPerfectClear(better), 0);
    int loss = mostLoss;
    for (View& view : views_) {
        if (loss > 0 && (harm == Harm::Debatable || view.thinking->use != Repertoire::Use::NotForPlainHarm))
            loss = std::min(loss, lossIn(view, resultIn(view, better), plans));
    }
    return loss;
}

std::vector<Plan> MoveRater::lineAfter(const Plan& plan)
{
    return resultIn(views_.front(), plan).plans;
}

std::vector<Plan> MoveRater::plainestOfTheBest() const
{
    if (!perfectClear_.empty())
        return plainestPerfectClear();
    constexpr int nextToNothing = 2;
    const View& view = views_.front();
    for (int difficulty = 0; difficulty < difficultyOf(view.best->plans.front()); ++difficulty) {
        std::vector<Candidate> plainer = repertoire_.moves();
        std::erase_if(plainer, [&](const Candidate& candidate) { return difficultyOf(candidate.plan) != difficulty; });
        const std::optional<SearchResult> result = bestAmong(view, std::move(plainer));
        if (result && result->doomed == view.best->doomed
            && lossBetween(*view.best, *result, view.valuePerPoint) <= nextToNothing)
            return result->plans;
    }
    return view.best->plans;
}

std::vector<Plan> MoveRater::otherBestMoves()
{
    std::vector<Plan> moves;
    for (View& view : std::span(views_).subspan(1)) {
        if (view.thinking->use != Repertoire::Use::NotForPlainHarm && bestIn(view))
            moves.push_back(view.best->plans.front());
    }
    return moves;
}

std::vector<Plan> MoveRater::plainestPerfectClear() const
{
    const auto difficultyOfAll = [&](const std::vector<Plan>& plans) {
        return std::pair(difficultyOf(plans.front()), std::ranges::count(plans, true, &Plan::useHold));
    };
    std::vector<Plan> plainest = perfectClear_;
    for (const Candidate& candidate : repertoire_.moves()) {
        if (difficultyOf(candidate.plan) > difficultyOf(plainest.front()))
            continue;
        std::vector<Plan> plans = perfectClearAfter(position_, candidate.plan, perfectClear_.size(), stop_);
        if (!plans.empty() && difficultyOfAll(plans) < difficultyOfAll(plainest)
            && findRoute(position_, candidate.plan))
            plainest = std::move(plans);
    }
    return plainest;
}

/// The further off a perfect clear is, the harder it is to see, and the less is lost by missing it.
int MoveRater::lossForPerfectClear(const Plan& plan) const
{
    const bool isKept = !perfectClearAfter(position_, plan, position_.previews.size() + 2, stop_).empty();
    return isKept ? 0 : 28 - 3 * static_cast<int>(perfectClear_.size());
}

std::optional<SearchResult> MoveRater::bestAmong(const View& view, std::vector<Candidate> moves) const
{
    const auto isPlayable = [&](const Plan& plan) { return position_.frameState || findRoute(position_, plan); };
    return view.thinking->search->bestPlayable(std::move(moves), view.thinking->nodes, isPlayable, stop_);
}

const std::optional<SearchResult>& MoveRater::bestIn(View& view) const
{
    if (!view.best)
        view.best = bestAmong(view, repertoire_.moves());
    return view.best;
}

SearchResult MoveRater::resultIn(View& view, const Plan& plan) const
{
    const auto isOfPlan = [&](const SearchResult& each) {
        return areAlike(*position_.rules, plan, each.plans.front());
    };
    if (bestIn(view) && isOfPlan(*view.best))
        return *view.best;
    if (const auto found = std::ranges::find_if(view.known, isOfPlan); found != view.known.end())
        return *found;
    // The move gets a search to itself, which gives it the benefit of the doubt.
    return view.known.emplace_back(following(view, {&plan, 1}, view.thinking->nodes / 2));
}

SearchResult MoveRater::following(const View& view, std::span<const Plan> plans, int nodes) const
{
    SearchResult result = view.thinking->search->following(plans, nodes, stop_).value_or(SearchResult{{plans.front()}});
    result.value += repertoire_.biasOf(plans.front());
    return result;
}

int MoveRater::lossIn(View& view, const SearchResult& better, std::span<const Plan> plans) const
{
    const int loss = lossBetween(better, resultIn(view, plans.front()), view.valuePerPoint);
    if (loss == 0 || plans.size() == 1 || position_.frameState)
        return loss;
    return std::min(loss, lossBetween(better, following(view, plans, view.thinking->nodes / 8), view.valuePerPoint));
}

/// Returns how hard \a plan is to play. A plain drop is 0, and a hold adds 1, a tuck 2 and a spin 4.
int MoveRater::difficultyOf(const Plan& plan) const
{
    const bool isTuck = position_.board.roofs(position_.rules->cells(plan.placement.piece));
    return (plan.useHold ? 1 : 0) + (plan.placement.spin != Spin::None ? 4 : (isTuck ? 2 : 0));
}

} // namespace fangkuai::coach
