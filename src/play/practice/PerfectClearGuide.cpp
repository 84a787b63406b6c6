#include "play/practice/PerfectClearGuide.h"

#include "ai/solver/PerfectClear.h"

#include <QScopedValueRollback>

#include <tuple>
#include <utility>

namespace fangkuai {

using solver::piecesToFill;

namespace {

constexpr Millis timeOfStep{800};

} // namespace

std::optional<PerfectClearGuide::ClearSize> PerfectClearGuide::Question::largestClear() const
{
    const int pieces = solver::Supply{position.queue, position.heldPiece}.size();
    for (int rows = solver::mostRows; rows > 0; --rows) {
        if (const auto needed = piecesToFill(position.board, rows); needed && *needed <= pieces)
            return ClearSize{rows, *needed};
    }
    return std::nullopt;
}

std::optional<int> PerfectClearGuide::Question::piecesNeeded() const
{
    for (int rows = 1; rows <= solver::mostRows; ++rows) {
        if (const auto needed = piecesToFill(position.board, rows))
            return needed;
    }
    return std::nullopt;
}

PerfectClearGuide::PerfectClearGuide(const GameEngine& engine, Practice& practice, QObject* parent)
    : QObject(parent), engine_(engine), practice_(practice)
{
    connect(&engine, &GameEngine::started, this, &PerfectClearGuide::dismiss);
    connect(&engine, &GameEngine::advanced, this, &PerfectClearGuide::follow);
    connect(&engine, &GameEngine::advanced, this, &PerfectClearGuide::playStepIfDue);
    connect(&practice, &Practice::edited, this, &PerfectClearGuide::followEdit);
}

PerfectClearGuide::Question PerfectClearGuide::currentQuestion() const
{
    return {practice_.position(), game().canHold()};
}

void PerfectClearGuide::find()
{
    if (!practice_.isActive())
        return;
    dismiss();
    // In a game, full rows would stay until the next piece locks, and the solution is for the board without them.
    Board board = game().board();
    board.removeFullRows();
    practice_.setBoard(board);

    question_ = currentQuestion();
    if (!question_.largestClear()) {
        finishSearch(std::nullopt);
        return;
    }
    state_ = State::Searching;
    const StartingPosition& position = question_.position;
    const solver::Supply supply{position.queue, position.heldPiece, question_.canHold};
    const auto search = [rules = game().rules().set, field = Field(position.board),
                         supply](const std::stop_token& stop) {
        return solver::findPerfectClear(rules, field, supply, stop);
    };
    worker_.replace(search, [this](const std::optional<Solution>& found) { finishSearch(found); });
    emit changed();
}

std::optional<int> PerfectClearGuide::piecesToLookAhead() const
{
    const int searched = question_.largestClear().value_or(ClearSize()).rows;
    for (int rows = searched + 1; state_ == State::NoneFound && rows <= solver::mostRows; ++rows) {
        if (const auto needed = piecesToFill(question_.position.board, rows))
            return *needed + 1; // The extra piece is for the hold.
    }
    return std::nullopt;
}

void PerfectClearGuide::findFurtherAhead()
{
    const std::optional<int> count = piecesToLookAhead();
    if (!count)
        return;
    StartingPosition position = question_.position;
    Dealer dealer = game().turnStart().dealer;
    position.queue.clear();
    while (std::ssize(position.queue) < *count)
        position.queue.push_back(dealer.take().type);
    practice_.load(position);
    find();
}

void PerfectClearGuide::demonstrate(const StartingPosition& position, const Solution& solution)
{
    if (!practice_.isActive())
        return;
    dismiss();
    practice_.load(position);
    question_ = currentQuestion();
    finishSearch(solution);
    stepDueAt_ = engine_.match().now() + timeOfStep;
}

void PerfectClearGuide::playStepIfDue()
{
    if (!stepDueAt_ || engine_.match().now() < *stepDueAt_)
        return;
    stepDueAt_.reset();
    forward();
    if (state_ == State::Guiding)
        stepDueAt_ = engine_.match().now() + timeOfStep;
}

void PerfectClearGuide::finishSearch(const std::optional<Solution>& found)
{
    if (found) {
        solution_ = *found;
        piecesBefore_ = game().tally().pieces;
        setCurrentStep(0);
    } else {
        state_ = State::NoneFound;
        emit changed();
    }
}

void PerfectClearGuide::dismiss()
{
    worker_.cancel();
    stepDueAt_.reset();
    solution_.clear();
    nextStep_.reset();
    stepsDone_ = 0;
    if (std::exchange(state_, State::Idle) != State::Idle)
        emit changed();
}

/// Whether the board is as the steps before \a step leave it, and the available pieces can play the rest.
bool PerfectClearGuide::isAtStep(int step) const
{
    Board board = question_.position.board;
    for (const Placement& placement : std::span(solution_).first(step)) {
        board.place(game().rules().cells(placement.piece), placement.piece.type);
        board.removeFullRows();
    }
    std::optional supply = solver::Supply::of(game());
    for (const Placement& placement : std::span(solution_).subspan(step)) {
        if (supply)
            supply = supply->after(placement.piece.type);
    }
    return supply && board == game().board();
}

void PerfectClearGuide::follow()
{
    if (state_ == State::Idle || restartingTurn_)
        return;
    const int step = game().tally().pieces - piecesBefore_;
    const bool isOutdated = solution_.empty()
        ? currentQuestion() != question_
        : step < 0 || step > std::ssize(solution_) || (step == 0 && game().board() != question_.position.board);
    if (isOutdated || !practice_.isActive())
        dismiss();
    else if (!solution_.empty())
        setCurrentStep(step);
}

void PerfectClearGuide::setCurrentStep(int step)
{
    const std::tuple before(state_, stepsDone_, nextStep_);
    const State stateIfFollowed = step == std::ssize(solution_) ? State::Done : State::Guiding;
    state_ = isAtStep(step) ? stateIfFollowed : State::OffSolution;
    stepsDone_ = step;
    nextStep_.reset();
    if (state_ == State::Guiding && game().piece())
        nextStep_ = {solution_[step], solution_[step].piece.type != game().piece()->type};
    if (std::tuple(state_, stepsDone_, nextStep_) == before)
        return;
    stepDueAt_.reset();
    emit changed();
}

/// Restarting with the same pieces leads back to the first step.
void PerfectClearGuide::followEdit()
{
    stepDueAt_.reset();
    if (solution_.empty())
        return;
    piecesBefore_ = game().tally().pieces;
    if (isAtStep(0))
        follow();
    else
        dismiss();
}

void PerfectClearGuide::restartTurn()
{
    {
        const QScopedValueRollback restarting(restartingTurn_, true);
        practice_.restartTurn();
    }
    follow();
}

void PerfectClearGuide::forward()
{
    const std::optional<Plan> step = nextStep();
    // The player has moved the piece to where the placement is out of reach.
    if (step && !practice_.place(step->placement)) {
        restartTurn();
        practice_.place(step->placement);
    }
}

void PerfectClearGuide::back()
{
    stepDueAt_.reset();
    if (state_ == State::OffSolution) {
        restartTurn(); // The player's only wrong move may have been a hold.
        if (state_ != State::OffSolution)
            return;
    }
    if (stepsDone_ > 0)
        practice_.undo();
}

} // namespace fangkuai

#include "moc_PerfectClearGuide.cpp"
