#include "play/training/ExerciseRunner.h"

namespace fangkuai {

ExerciseRunner::ExerciseRunner(const Preferences& preferences, const Clock& clock, QObject* parent)
    : QObject(parent), board_(preferences, clock, this)
{
    connect(&engine(), &GameEngine::happened, this, &ExerciseRunner::follow);
    connect(&engine(), &GameEngine::advanced, this, &ExerciseRunner::advance);
    connect(&solutionFinder_, &SolutionFinder::searched, this, [this](std::size_t way) {
        attempt_.follow(way);
        emit changed();
    });
    connect(&solutionFinder_, &SolutionFinder::deadEnd, this, [this] { fail(exercises::Fault::DeadEnd); });
    connect(&engine(), &GameEngine::gameOver, this, &ExerciseRunner::retry); // A match ends after Match::longest.
}

void ExerciseRunner::start(const exercises::Exercise& exercise)
{
    attempt_ = exercises::Attempt(exercise);
    hint_ = Hint::None;
    help_ = Help::None;
    board_.input().setPointingAllowed(!exercise.asksFinesse);
    begin();
}

void ExerciseRunner::stop()
{
    enter(State::Idle);
    board_.stop();
}

void ExerciseRunner::retry()
{
    if (isActive())
        begin();
}

void ExerciseRunner::begin()
{
    demonstration_.reset();
    attempt_ = exercises::Attempt(attempt_.exercise());
    timeTaken_ = {};
    solutionFinder_.start(attempt_.exercise().solution);
    board_.start(attempt_.exercise().start);
    enter(State::Playing);
}

bool ExerciseRunner::hasHeld() const
{
    return game().piece() && game().heldPiece() && !game().canHold();
}

bool ExerciseRunner::offersUndo() const
{
    return (state_ == State::Playing || state_ == State::Failed) && (engine().playthrough().canUndo() || hasHeld());
}

void ExerciseRunner::undo()
{
    if (!offersUndo())
        return;
    if (!engine().playthrough().canUndo()) {
        retry();
        return;
    }
    const bool keepsLatestPiece = hasHeld();
    board_.engine().undo();
    if (keepsLatestPiece)
        board_.engine().redo();
    attempt_ = attempt_.takenBackTo(game().tally().pieces);
    solutionFinder_.followUndo(attempt_);
    enter(State::Playing);
}

void ExerciseRunner::giveHint()
{
    if (!offersHint())
        return;
    hint_ = static_cast<Hint>(indexOf(hint_) + 1);
    noteHelp(Help::Hinted);
}

void ExerciseRunner::show()
{
    if (!isActive())
        return;
    // A finesse exercise starts over, since keys already pressed would count against the demonstration.
    if (state_ != State::Playing || (nextKeys().empty() && !attempt_.mustBailOut()) || attempt_.exercise().asksFinesse)
        retry();
    enter(State::Showing);
    board_.useDefaultHandling(); // At an instant soft drop, a piece could not stop on the way down.
    demonstration_.emplace(game().now(), attempt_.exercise().asksFinesse);
    noteHelp(Help::Shown);
}

void ExerciseRunner::bailOut()
{
    if (!offersBailOut())
        return;
    attempt_.bailOut();
    judge();
}

void ExerciseRunner::noteHelp(Help help)
{
    help_ = std::max(help_, help);
    emit helped();
    emit changed();
}

void ExerciseRunner::enter(State state)
{
    const State before = std::exchange(state_, state);
    demonstration_.reset();
    hint_ = std::min(hint_, Hint::Idea);
    board_.input().setOpen(state == State::Playing);
    if (!isMoving())
        solutionFinder_.start({});
    if (state != before)
        emit stateChanged(state);
    if (state != before && (state == State::Solved || state == State::Failed))
        emit judged(state == State::Solved);
    emit changed();
}

void ExerciseRunner::follow(const Event& event)
{
    if (!isMoving())
        return;
    if (event.kind == Event::Kind::Held) {
        solutionFinder_.followHold(attempt_, game());
    } else if (event.kind == Event::Kind::Locked) {
        attempt_.note(event.lock);
        solutionFinder_.followLock(attempt_);
        hint_ = std::min(hint_, Hint::Idea);
    } else {
        return;
    }
    judge();
}

void ExerciseRunner::judge()
{
    if (attempt_.isSolved())
        enter(state_ == State::Showing ? State::Shown : State::Solved);
    else if (attempt_.isOver())
        enter(State::Failed);
    else
        emit changed();
}

void ExerciseRunner::fail(exercises::Fault fault)
{
    attempt_.fail(fault);
    enter(State::Failed);
}

void ExerciseRunner::advance()
{
    if (isMoving() && game().isOver())
        fail(exercises::Fault::NoRoom);
    if (state_ == State::Playing) {
        timeTaken_ = game().now();
        if (const std::optional<Millis> limit = attempt_.exercise().timeLimit; limit && timeTaken_ >= *limit)
            fail(exercises::Fault::OutOfTime);
    } else if (state_ == State::Showing && attempt_.mustBailOut()) {
        attempt_.bailOut();
        judge();
    }
    const std::optional<Placement> placement = nextPlacement();
    const auto key = demonstration_ && placement ? demonstration_->next(game(), *placement) : std::nullopt;
    if (key && key->kind == KeyChange::Kind::Press)
        board_.engine().press(key->action);
    else if (key)
        board_.engine().release(key->action);
}

Solution ExerciseRunner::solution() const
{
    const Solution& rest = solutionFinder_.solution();
    if (rest.empty() && !attempt_.isSolved() && !attempt_.mustBailOut())
        return attempt_.exercise().solution;
    Solution whole = attempt_.played();
    whole.insert(whole.end(), rest.begin(), rest.end());
    return whole;
}

std::optional<Placement> ExerciseRunner::nextPlacement() const
{
    return solutionFinder_.solution().empty() ? std::nullopt : std::optional(solutionFinder_.solution().front());
}

std::optional<exercises::Idea> ExerciseRunner::idea() const
{
    return exercises::ideaOf(attempt_.tasks(), attempt_.progress(), attempt_.supply(), solutionFinder_.solution());
}

bool ExerciseRunner::hasNoKnownSolution() const
{
    return state_ == State::Playing && !solutionFinder_.isSearching() && solutionFinder_.solution().empty()
        && !attempt_.mustBailOut();
}

std::vector<KeyUse> ExerciseRunner::nextKeys() const
{
    const std::optional<Placement> placement = nextPlacement();
    return placement ? keysFor(game(), *placement, attempt_.exercise().asksFinesse) : std::vector<KeyUse>();
}

std::optional<Action> ExerciseRunner::keyToPointOut(bool unasked) const
{
    if (demonstration_)
        return demonstration_->latestKey();
    // Finesse keys count from where the piece appeared, so they do not say what to press now.
    if ((hint_ != Hint::Keys && !unasked) || attempt_.exercise().asksFinesse)
        return std::nullopt;
    const std::vector<KeyUse> keys = nextKeys();
    return keys.empty() ? std::nullopt : std::optional(keys.front().action);
}

} // namespace fangkuai

#include "moc_ExerciseRunner.cpp"
