#include "ai/coach/Review.h"

#include "ai/coach/GivingUp.h"
#include "ai/coach/Judge.h"
#include "ai/coach/Outlook.h"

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
};

Finding findingOn(const RecordedTurn& turn, const OpenerIndex& openers, const std::stop_token& stop)
{
    Finding finding{judge(turn.problem, turn.played, openers, stop).value_or(Ruling())};
    finding.isCertain = finding.ruling.fault && isCertain(turn.problem, *finding.ruling.fault, openers, stop);
    return finding;
}

/// Judges turns on several threads, and hands out the findings in the order of the turns.
class ParallelJudge {
public:
    /// With no \a threads, a turn is judged when it is asked for. \a turns must outlive the judge.
    ParallelJudge(std::span<const RecordedTurn> turns, const OpenerIndex& openers, unsigned threads,
                  const std::stop_token& stop)
    {
        for (const RecordedTurn& turn : turns) {
            tasks_.emplace_back([&turn, &openers, stop] { return findingOn(turn, openers, stop); });
            findings_.push_back(tasks_.back().get_future());
        }
        while (threads_.size() < std::min<std::size_t>(threads, turns.size())) {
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

bool isToBeJudged(const RecordedTurn& turn)
{
    return turn.canBeJudged && turn.problem.isValid();
}

/// Works in batches, so that only a few turns are in memory however long the game is.
void judgeEachTurn(const TurnSource& source, const OpenerIndex& openers, Urgency urgency, const std::stop_token& stop,
                   const std::function<void(const RecordedTurn&, const Finding&)>& visit)
{
    constexpr std::size_t batchSize = 256;
    std::vector<RecordedTurn> batch;
    const auto judgeBatch = [&] {
        const std::vector<RecordedTurn> turns = std::exchange(batch, {});
        ParallelJudge judge(turns, openers, urgency == Urgency::Awaited ? std::thread::hardware_concurrency() : 0,
                            stop);
        for (std::size_t index = 0; index < turns.size(); ++index) {
            const Finding finding = judge.take(index);
            if (stop.stop_requested())
                return;
            visit(turns[index], finding);
        }
    };
    const auto add = [&](RecordedTurn turn) {
        if (isToBeJudged(turn))
            batch.push_back(std::move(turn));
        if (batch.size() == batchSize)
            judgeBatch();
    };
    source(add, stop);
    judgeBatch();
}

} // namespace

Severity Mistake::severity() const
{
    return severityOf(loss);
}

int Mistake::lessonValue() const
{
    constexpr int greatestLoss = 100;
    const bool wasAllButLost = 4 * problem.board.stackHeight() > 3 * problem.rules().visibleRows;
    return wasAllButLost ? loss - greatestLoss : loss;
}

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
    // The first pass is quick, and tells how much there is to judge.
    std::vector<Review::Moment> moments;
    OutlookCurve curve;
    GivingUp givingUp;
    std::size_t turnCount = 0;
    const auto survey = [&](const RecordedTurn& turn) {
        moments.push_back({turn.lockedAt, curve.after(turn)});
        givingUp.follow(turn);
        turnCount += isToBeJudged(turn) ? 1 : 0;
    };
    turns(survey, stop);

    constexpr std::size_t mostReports = 50;
    const std::size_t turnsPerReport = turnCount / mostReports + 1;
    Review review;
    Scorecard scorecard;
    const auto note = [&](const RecordedTurn& turn, const Finding& finding) {
        const auto& [loss, fault] = finding.ruling;
        scorecard.add(loss, fault ? std::optional(fault->reason) : std::nullopt);
        review.summary = scorecard.summary();
        if (fault)
            review.add({*fault, turn.number, turn.appearedAt, turn.problem, loss, finding.isCertain,
                        givingUp.covers(turn.number)});
        if (progress && review.summary.moves % turnsPerReport == 0) {
            const std::size_t done = std::min<std::size_t>(turn.number, moments.size());
            review.moments.insert(review.moments.end(), moments.begin() + std::ssize(review.moments),
                                  moments.begin() + static_cast<std::ptrdiff_t>(done));
            progress(review, static_cast<int>(moments.size()));
        }
    };
    judgeEachTurn(turns, openers, urgency, stop, note);
    review.moments = std::move(moments);
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(review));
}

} // namespace fangkuai::coach
