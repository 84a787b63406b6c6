#include "ai/coach/Review.h"

#include "ai/coach/Clarity.h"
#include "ai/coach/FirstPass.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <utility>

namespace fangkuai::coach {
namespace {

struct Finding {
    Ruling ruling{};
    bool isCertain = false;
    bool isClearCut = false;
};

/// Judges the first of \a turns. A player who has given up needs no advice, though their moves count toward accuracy.
Finding findingOn(std::span<const RecordedTurn> turns, const FirstPass& pass, const OpenerIndex& openers,
                  const std::stop_token& stop)
{
    const RecordedTurn& turn = turns.front();
    if (!FirstPass::isToBeJudged(turn))
        return {{.shortfall = std::nullopt}};
    const Background background = pass.backgroundOf(turn);
    const Ruling ruling = judge(Sequel(turns), background, openers, stop).value_or(Ruling());
    if (!ruling.fault || pass.hadGivenUpAt(turn))
        return {{ruling.shortfall}};
    return {ruling,
            !ruling.fault->isSlip && isCertain(turn.problem, *ruling.fault, background.proficiency, openers, stop),
            isClearCut(turn.problem, *ruling.fault, ruling.loss, background.proficiency, stop)};
}

/// Makes findings on several threads, and hands them out in order.
class ParallelJudge {
public:
    /// With no \a threads, a finding is made when it is asked for.
    ParallelJudge(std::size_t count, const std::function<Finding(std::size_t)>& find, unsigned threads)
    {
        for (std::size_t index = 0; index < count; ++index) {
            tasks_.emplace_back([find, index] { return find(index); });
            findings_.push_back(tasks_.back().get_future());
        }
        while (threads_.size() < std::min<std::size_t>(threads, count)) {
            threads_.emplace_back([this](const std::stop_token& dismissed) {
                for (std::size_t index = next_++; index < tasks_.size() && !dismissed.stop_requested(); index = next_++)
                    tasks_[index]();
            });
        }
    }

    Finding take(std::size_t index)
    {
        if (threads_.empty())
            tasks_[index]();
        return findings_[index].get();
    }

private:
    std::vector<std::packaged_task<Finding()>> tasks_;
    std::vector<std::future<Finding>> findings_;
    std::atomic<std::size_t> next_ = 0;
    /// The threads come last, so that they are joined before the rest is destroyed.
    std::vector<std::jthread> threads_;
};

/// Works in batches, so that only a few turns are in memory however long the game is.
void judgeEachTurn(const TurnSource& source, const FirstPass& pass, const OpenerIndex& openers, Urgency urgency,
                   const std::stop_token& stop, const std::function<void(const RecordedTurn&, const Finding&)>& visit)
{
    constexpr std::size_t batchSize = 256;
    std::vector<RecordedTurn> turns;
    const auto judgeFirst = [&](std::size_t count) {
        const auto find = [&](std::size_t index) {
            return findingOn(std::span(turns).subspan(index), pass, openers, stop);
        };
        ParallelJudge judge(count, find, urgency == Urgency::Awaited ? std::thread::hardware_concurrency() : 0);
        for (std::size_t index = 0; index < count && !stop.stop_requested(); ++index) {
            if (const Finding finding = judge.take(index); finding.ruling.shortfall && !stop.stop_requested())
                visit(turns[index], finding);
        }
    };
    const auto add = [&](RecordedTurn turn) {
        turns.push_back(std::move(turn));
        if (turns.size() == batchSize + Sequel::longest) {
            judgeFirst(batchSize);
            turns.erase(turns.begin(), turns.begin() + batchSize);
        }
    };
    source(add, stop);
    judgeFirst(turns.size());
}

} // namespace

void Review::add(Mistake mistake)
{
    mistakes.push_back(std::move(mistake));
    if (mistakes.size() > mostMistakes)
        mistakes.erase(std::ranges::min_element(mistakes, {}, &Mistake::loss));
}

std::optional<Review> reviewOf(const Replay& replay, const OpenerIndex& openers, Urgency urgency,
                               const std::stop_token& stop, const ProgressCallback& progress)
{
    return reviewOf(turnsOf(replay), openers, urgency, stop, progress);
}

std::optional<Review> reviewOf(const TurnSource& turns, const OpenerIndex& openers, Urgency urgency,
                               const std::stop_token& stop, const ProgressCallback& progress)
{
    const FirstPass pass(turns, stop);
    Review review = pass.outline();
    // The moments are handed out as their moves are judged, which shows the progress.
    std::vector<Review::Moment> moments = std::exchange(review.moments, {});

    constexpr std::size_t mostReports = 50;
    const std::size_t turnsPerReport = pass.turnsToJudge() / mostReports + 1;
    Scorecard scorecard;
    const auto note = [&](const RecordedTurn& turn, const Finding& finding) {
        const auto& [shortfall, fault, loss, cost] = finding.ruling;
        scorecard.addMove(shortfall.value());
        if (fault) {
            scorecard.addMistake(loss, fault->isSlip ? std::nullopt : std::optional(fault->reason));
            review.add({*fault, turn.number, turn.appearedAt, turn.problem, loss, cost.value(),
                        review.habits.proficiency(), finding.isCertain, finding.isClearCut});
        }
        review.summary = scorecard.summary();
        if (progress && review.summary.moves % turnsPerReport == 0) {
            const std::size_t done = std::min<std::size_t>(turn.number, moments.size());
            review.moments.insert(review.moments.end(), moments.begin() + std::ssize(review.moments),
                                  moments.begin() + static_cast<std::ptrdiff_t>(done));
            progress(review, static_cast<int>(moments.size()));
        }
    };
    judgeEachTurn(turns, pass, openers, urgency, stop, note);
    review.moments = std::move(moments);
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(review));
}

} // namespace fangkuai::coach
