#include "play/training/Trainer.h"

namespace fangkuai {

Trainer::Trainer(const Preferences& preferences, const Clock& clock, QObject* parent)
    : QObject(parent), board_(preferences, clock, this)
{
    connect(&engine(), &GameEngine::happened, this, &Trainer::follow);
    connect(&engine(), &GameEngine::advanced, this, &Trainer::advance);
    connect(&wayFinder_, &WayFinder::searched, this, &Trainer::changed);
    connect(&wayFinder_, &WayFinder::deadEnd, this, [this] { fail(learn::Fault::DeadEnd); });
    connect(&engine(), &GameEngine::gameOver, this, &Trainer::retry); // After Match::longest.
}

void Trainer::start(const learn::Exercise& exercise)
{
    attempt_ = learn::Attempt(exercise);
    hint_ = Hint::None;
    help_ = Help::None;
    begin();
}

void Trainer::stop()
{
    enter(State::Idle);
    board_.stop();
}

void Trainer::retry()
{
    if (isActive())
        begin();
}

void Trainer::begin()
{
    demonstration_.reset();
    attempt_ = learn::Attempt(attempt_.exercise());
    wayFinder_.start(attempt_.exercise().solution);
    board_.start(attempt_.exercise().start);
    enter(State::Playing);
}

bool Trainer::hasHeld() const
{
    return game().piece() && game().heldPiece() && !game().canHold();
}

bool Trainer::offersUndo() const
{
    return (state_ == State::Playing || state_ == State::Failed) && (engine().playthrough().canUndo() || hasHeld());
}

void Trainer::undo()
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
    wayFinder_.followUndo(attempt_);
    enter(State::Playing);
}

void Trainer::giveHint()
{
    if (!offersHint())
        return;
    hint_ = static_cast<Hint>(indexOf(hint_) + 1);
    noteHelp(Help::Hinted);
}

void Trainer::show()
{
    if (!isActive())
        return;
    // Keys that were pressed already would count against the fewest.
    if (state_ != State::Playing || nextKeys().empty() || attempt_.exercise().asksFinesse)
        retry();
    enter(State::Showing);
    board_.useDefaultHandling(); // At an instant soft drop, a piece could not stop on the way down.
    demonstration_.emplace(game().now(), attempt_.exercise().asksFinesse);
    noteHelp(Help::Shown);
}

void Trainer::noteHelp(Help help)
{
    help_ = std::max(help_, help);
    emit helped();
    emit changed();
}

void Trainer::enter(State state)
{
    const State before = std::exchange(state_, state);
    demonstration_.reset();
    hint_ = std::min(hint_, Hint::Idea);
    board_.input().setOpen(state == State::Playing);
    if (!isMoving())
        wayFinder_.start({});
    if (state != before)
        emit stateChanged(state);
    emit changed();
}

void Trainer::follow(const Event& event)
{
    if (!isMoving())
        return;
    if (event.kind == Event::Kind::Held) {
        wayFinder_.followHold(attempt_, game());
    } else if (event.kind == Event::Kind::Locked) {
        attempt_.note(event.lock);
        wayFinder_.followLock(attempt_);
        hint_ = std::min(hint_, Hint::Idea);
    } else {
        return;
    }
    if (attempt_.isSolved())
        enter(state_ == State::Showing ? State::Shown : State::Solved);
    else if (attempt_.isOver())
        enter(State::Failed);
    else
        emit changed();
}

void Trainer::fail(learn::Fault fault)
{
    attempt_.fail(fault);
    enter(State::Failed);
}

void Trainer::advance()
{
    if (isMoving() && game().isOver())
        fail(learn::Fault::NoRoom);
    const std::optional<bot::Placement> placement = nextPlacement();
    const auto key = demonstration_ && placement ? demonstration_->next(game(), *placement) : std::nullopt;
    if (key && key->kind == KeyChange::Kind::Press)
        board_.engine().press(key->action);
    else if (key)
        board_.engine().release(key->action);
}

std::optional<bot::Placement> Trainer::nextPlacement() const
{
    return wayFinder_.line().empty() ? std::nullopt : std::optional(wayFinder_.line().front());
}

bool Trainer::isAtALoss() const
{
    return state_ == State::Playing && !wayFinder_.isSearching() && wayFinder_.line().empty();
}

std::vector<learn::KeyUse> Trainer::nextKeys() const
{
    const std::optional<bot::Placement> placement = nextPlacement();
    return placement ? learn::keysFor(game(), *placement, attempt_.exercise().asksFinesse)
                     : std::vector<learn::KeyUse>();
}

std::optional<Action> Trainer::keyToPointOut(bool unasked) const
{
    if (demonstration_)
        return demonstration_->latestKey();
    // The keys of finesse do not follow the piece.
    if ((hint_ != Hint::Keys && !unasked) || attempt_.exercise().asksFinesse)
        return std::nullopt;
    const std::vector<learn::KeyUse> keys = nextKeys();
    return keys.empty() ? std::nullopt : std::optional(keys.front().action);
}

} // namespace fangkuai

#include "moc_Trainer.cpp"
