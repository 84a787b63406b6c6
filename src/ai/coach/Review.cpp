#include "ai/coach/Review.h"

#include "ai/coach/Clarity.h"
#include "ai/coach/Judge.h"
#include "ai/coach/Outlook.h"
#include "ai/coach/SetUps.h"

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

Millis medianOf(std::vector<Millis> times)
{
    std::ranges::sort(times);
    return times.empty() ? Millis::zero() : times[times.size() / 2];
}

/// What the first, quick pass over a game finds.
class GameSurvey {
public:
    void follow(const RecordedTurn& turn)
    {
        moments.push_back({turn.lockedAt, curve_.after(turn)});
        givingUp.follow(turn);
        setUps_.follow(turn);
        praise.follow(turn);
        defeats.follow(turn, givingUp);
        turnsToJudge += isToBeJudged(turn) ? 1 : 0;
        habits.wasFullGame = valuesSpins(turn.problem.aim());
        if (turn.isOwn)
            habits.add(turn.clear, turn.played.useHold);
        if (turn.isOwn && turn.steering) {
            pauses_.push_back(turn.steering->pause);
            pieceTimes_.push_back(turn.lockedAt - turn.appearedAt);
        }
    }

    void finish() { usual_ = {medianOf(pauses_), medianOf(pieceTimes_)}; }

    [[nodiscard]] Background backgroundOf(const RecordedTurn& turn) const
    {
        return {habits.proficiency(), usual_, setUps_.cover(turn.number)};
    }

    static bool isToBeJudged(const RecordedTurn& turn)
    {
        return turn.isOwn && turn.canBeJudged && turn.problem.isValid();
    }

    std::vector<Review::Moment> moments;
    std::size_t turnsToJudge = 0;
    Habits habits;
    GivingUp givingUp;
    PraiseFinder praise;
    DefeatFinder defeats;

private:
    OutlookCurve curve_;
    SetUps setUps_;
    std::vector<Millis> pauses_;
    std::vector<Millis> pieceTimes_;
    Rhythm usual_;
};

/// Judges the first of \a turns. A player who has given up needs no advice, though their moves count toward accuracy.
Finding findingOn(std::span<const RecordedTurn> turns, const GameSurvey& survey, const OpenerIndex& openers,
                  const std::stop_token& stop)
{
    const RecordedTurn& turn = turns.front();
    if (!GameSurvey::isToBeJudged(turn))
        return {{.shortfall = std::nullopt}};
    const Background background = survey.backgroundOf(turn);
    const Ruling ruling = judge(Sequel(turns), background, openers, stop).value_or(Ruling());
    if (!ruling.fault || survey.givingUp.covers(turn.number))
        return {{ruling.shortfall}};
    return {ruling,
            !ruling.fault->isSlip && isCertain(turn.problem, *ruling.fault, background.proficiency, openers, stop),
            isClearCut(turn.problem, *ruling.fault, ruling.loss)};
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
void judgeEachTurn(const TurnSource& source, const GameSurvey& survey, const OpenerIndex& openers, Urgency urgency,
                   const std::stop_token& stop, const std::function<void(const RecordedTurn&, const Finding&)>& visit)
{
    constexpr std::size_t batchSize = 256;
    std::vector<RecordedTurn> turns;
    const auto judgeFirst = [&](std::size_t count) {
        const auto find = [&](std::size_t index) {
            return findingOn(std::span(turns).subspan(index), survey, openers, stop);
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

Severity Mistake::severity() const
{
    return severityOf(loss);
}

int Mistake::lessonValue() const
{
    // Greater losses come from dangers that the move has only a part in.
    constexpr int mostOfOneMove = 40;
    const bool wasAllButLost =
        4 * (problem.board.stackHeight() + problem.waitingGarbage) > 3 * problem.rules().visibleRows;
    constexpr int weightIfThereWasHope = 5;
    return std::min(loss, mostOfOneMove) * (isClearCut ? 2 : 1) * (wasAllButLost ? 1 : weightIfThereWasHope);
}

void Review::add(Mistake mistake)
{
    mistakes.push_back(std::move(mistake));
    if (mistakes.size() > mostMistakes)
        mistakes.erase(std::ranges::min_element(mistakes, {}, &Mistake::loss));
}

std::vector<Mistake> Review::keyMistakes() const
{
    const auto weightOf = [this](const Mistake& mistake) {
        // The harm that begins a decline is done a little before the stack shows it.
        constexpr int leadIn = 7;
        const bool ledToDefeat =
            defeat && Range<int>{defeat->firstPiece - leadIn, defeat->lastPiece}.contains(mistake.pieceNumber);
        return mistake.lessonValue() * (ledToDefeat ? 3 : 2) / 2;
    };
    std::vector<const Mistake*> ranked;
    for (const Mistake& mistake : mistakes) {
        constexpr int leastLoss = 10;
        constexpr int fewPieces = 3;
        const bool wasSoonMended = mistake.cost.unit == Cost::Unit::PiecesToMend && mistake.cost.amount <= fewPieces;
        if (mistake.isClearCut && mistake.loss >= leastLoss && !wasSoonMended)
            ranked.push_back(&mistake);
    }
    std::ranges::stable_sort(ranked, std::greater(), [&](const Mistake* each) { return weightOf(*each); });

    constexpr int piecesOfOneMoment = 3;
    std::vector<Mistake> key;
    for (const Mistake* mistake : ranked) {
        const auto isNear = [&](const Mistake& other) {
            return std::abs(other.pieceNumber - mistake->pieceNumber) <= piecesOfOneMoment;
        };
        // Slips teach little, so they leave a place for a misjudgement.
        if (mistake->isSlip && std::ranges::count(key, true, &Mistake::isSlip) + 1 == std::ptrdiff_t{mostKeyMistakes})
            continue;
        if (key.size() < mostKeyMistakes && std::ranges::none_of(key, isNear))
            key.push_back(*mistake);
    }
    std::ranges::sort(key, {}, &Mistake::pieceNumber);
    return key;
}

std::optional<Review> reviewOf(const Replay& replay, const OpenerIndex& openers, Urgency urgency,
                               const std::stop_token& stop, const ProgressCallback& progress)
{
    return reviewOf(turnsOf(replay), openers, urgency, stop, progress);
}

std::optional<Review> reviewOf(const TurnSource& turns, const OpenerIndex& openers, Urgency urgency,
                               const std::stop_token& stop, const ProgressCallback& progress)
{
    GameSurvey survey;
    turns([&](const RecordedTurn& turn) { survey.follow(turn); }, stop);
    survey.finish();
    const std::vector<Review::Moment>& moments = survey.moments;

    constexpr std::size_t mostReports = 50;
    const std::size_t turnsPerReport = survey.turnsToJudge / mostReports + 1;
    Review review{.habits = survey.habits, .praise = survey.praise.best(), .defeat = survey.defeats.last()};
    Scorecard scorecard;
    const auto note = [&](const RecordedTurn& turn, const Finding& finding) {
        const auto& [shortfall, fault, loss, cost] = finding.ruling;
        scorecard.addMove(shortfall.value());
        if (fault) {
            scorecard.addMistake(loss, fault->isSlip ? std::nullopt : std::optional(fault->reason));
            review.add({*fault, turn.number, turn.appearedAt, turn.problem, loss, cost.value(),
                        survey.habits.proficiency(), finding.isCertain, finding.isClearCut});
        }
        review.summary = scorecard.summary();
        if (progress && review.summary.moves % turnsPerReport == 0) {
            const std::size_t done = std::min<std::size_t>(turn.number, moments.size());
            review.moments.insert(review.moments.end(), moments.begin() + std::ssize(review.moments),
                                  moments.begin() + static_cast<std::ptrdiff_t>(done));
            progress(review, static_cast<int>(moments.size()));
        }
    };
    judgeEachTurn(turns, survey, openers, urgency, stop, note);
    review.moments = std::move(survey.moments);
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(review));
}

} // namespace fangkuai::coach
