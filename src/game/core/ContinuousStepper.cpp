#include "game/core/ContinuousStepper.h"

#include "game/core/Finesse.h"

#include <algorithm>

namespace fangkuai {
namespace {

using SoftDrop = ContinuousTiming::SoftDrop;

constexpr Millis downRepeatDelay{170};
constexpr Millis downRepeatInterval{50};
/// The smallest ARR above 0.
constexpr Millis quickestRepeat{1};

const ContinuousTiming& timingOf(const Playfield& field)
{
    return *field.rules().continuous();
}

} // namespace

ContinuousStepper::ContinuousStepper(Playfield& field, const GameOptions& options) : interval_(options.interval)
{
    if (field.piece())
        beginPiece(field);
    else if (options.startsAt > field.now())
        spawnAt_ = options.startsAt;
    else
        spawnNext(field);
}

// Time

Duration ContinuousStepper::nextDeadline(const Playfield& field) const
{
    if (field.isOver())
        return never;
    // A repeat against a wall is not a deadline, or a day with one key held would take 86 million steps.
    const bool canShift = autoShift_.nextRepeat() != never && field.canMove({autoShift_.direction(), 0});
    return std::min({spawnAt_, canShift ? autoShift_.nextRepeat() : never, downRepeatAt_, gravityAt_, lockAt_});
}

void ContinuousStepper::advanceTo(Playfield& field, Duration time)
{
    for (Duration due = nextDeadline(field); due <= time && due != never; due = nextDeadline(field)) {
        field.setNow(due);
        autoShift_.passThrough(due - Duration(1), field.handling().arr);
        runNextDue(field);
    }
    field.setNow(std::max(field.now(), time));
    autoShift_.passThrough(field.now(), field.handling().arr);
}

/// The order of these branches is the rule for things due at the same instant.
void ContinuousStepper::runNextDue(Playfield& field)
{
    const Duration now = field.now();
    if (spawnAt_ == now) {
        finishLock(field);
    } else if (autoShift_.nextRepeat() == now) {
        autoShift_.passThrough(now, field.handling().arr);
        if (field.handling().arr > Millis::zero())
            shift(field, autoShift_.direction());
        slide(field);
    } else if (downRepeatAt_ == now) {
        downRepeatAt_ += downRepeatInterval;
        stepDown(field);
    } else if (gravityAt_ == now) {
        restartGravity(field);
        if (!fall(field, field.isHeld(Action::Down)))
            lock(field, LockedBy::Itself);
        else
            slide(field);
    } else {
        lock(field, LockedBy::Itself);
    }
}

Duration ContinuousStepper::rowTime(const Playfield& field) const
{
    return interval_ ? *interval_ : timingOf(field).rowTime(field.level(), field.momentum().time);
}

Duration ContinuousStepper::gravityInterval(const Playfield& field) const
{
    if (!field.isHeld(Action::Down) || timingOf(field).softDrop != SoftDrop::SpeedsGravity)
        return rowTime(field);
    if (field.handling().softDrop == Handling::instantSoftDrop)
        return Duration::zero();
    // At a level without gravity, the soft drop multiplies the gravity of the first level that has some.
    return std::min(rowTime(field), timingOf(field).rowTime(field.rules().levelling.first)) / field.handling().softDrop;
}

void ContinuousStepper::restartGravity(const Playfield& field)
{
    const Duration interval = gravityInterval(field);
    gravityAt_ = !field.piece() || pieceState_.resting || interval == never ? never : field.now() + interval;
}

// Keys

void ContinuousStepper::press(Playfield& field, Action action)
{
    pieceState_.landing.finesseCost += finesseCost(action);
    switch (action) {
    case Action::Left:
    case Action::Right:
        autoShift_.press(action, field.now() + field.handling().das);
        shift(field, columnStep(action));
        break;
    case Action::Down:
        if (timingOf(field).softDrop == SoftDrop::SpeedsGravity)
            restartGravity(field);
        else
            downRepeatAt_ = field.now() + downRepeatDelay;
        stepDown(field);
        break;
    case Action::Rotate:
    case Action::RotateBack:
    case Action::Flip:
        turn(field, action);
        break;
    case Action::Hold:
        if (field.piece() && field.canHold())
            spawn(field, field.swapWithHold());
        break;
    case Action::Drop:
        hardDrop(field);
        break;
    }
}

void ContinuousStepper::charge(Playfield& field, Action direction)
{
    pieceState_.landing.finesseCost += finesseCost(direction);
    autoShift_.press(direction, field.now());
}

void ContinuousStepper::release(Playfield& field, Action action)
{
    if (isDirection(action)) {
        autoShift_.release(action, field.now(), field.handling().arr);
        slide(field);
    } else if (action == Action::Down && timingOf(field).softDrop == SoftDrop::SpeedsGravity) {
        restartGravity(field);
    } else if (action == Action::Down) {
        downRepeatAt_ = never;
    }
}

void ContinuousStepper::followHandling(const Playfield& field)
{
    if (autoShift_.nextRepeat() == never) // A key that slid at ARR 0 has no next repeat, and may need one now.
        autoShift_.resume(field.now(), field.handling().arr);
}

// Moving the piece

bool ContinuousStepper::shift(Playfield& field, int columns)
{
    if (!field.canMove({columns, 0}))
        return false;
    field.report(Event::Kind::Shifted);
    moveTo(field, field.piece()->moved({columns, 0}), Movement::Shift);
    return true;
}

void ContinuousStepper::slide(Playfield& field)
{
    // Any step may lock the piece, and the next piece may cut the auto-shift, so each round checks again.
    while (field.handling().arr == Millis::zero() && autoShift_.chargedDirection(field.now()) != 0) {
        const bool fallsFirst = field.handling().fallsBeforeSliding && gravityInterval(field) <= quickestRepeat;
        if (!(fallsFirst && fall(field, field.isHeld(Action::Down))) && !shift(field, autoShift_.direction()))
            return;
    }
}

void ContinuousStepper::cutAutoShift(const Playfield& field)
{
    if (field.handling().dasCut > Millis::zero())
        autoShift_.cutUntil(field.now() + field.handling().dasCut);
}

void ContinuousStepper::turn(Playfield& field, Action way)
{
    const auto turned =
        field.piece() ? field.rules().turned(field.board(), *field.piece(), way, pieceState_.lockCount) : std::nullopt;
    if (!turned)
        return;
    field.report(Event::Kind::Turned);
    cutAutoShift(field);
    moveTo(field, turned->piece, Movement::Turn, turned->spin);
    slide(field);
}

bool ContinuousStepper::fall(Playfield& field, bool scored)
{
    if (!field.canMove(oneDown))
        return false;
    field.addPoints(scored ? field.rules().scoring.softDropPoints : 0);
    moveTo(field, field.piece()->moved(oneDown), Movement::Fall);
    return true;
}

void ContinuousStepper::stepDown(Playfield& field)
{
    if (fall(field, true))
        slide(field);
    else if (timingOf(field).softDrop == SoftDrop::RepeatsAndLocks)
        lock(field, LockedBy::Player);
}

void ContinuousStepper::hardDrop(Playfield& field)
{
    if (!field.piece() || (field.handling().dropGuard && field.now() < dropGuardedUntil_))
        return;
    const Piece landed = field.rules().landed(field.board(), *field.piece());
    Playfield::Landing& landing = pieceState_.landing;
    landing.dropRows = field.piece()->origin.y - landed.origin.y;
    if (landing.dropRows > 0)
        landing.spin = Spin::None;
    field.addPoints(field.rules().scoring.hardDropPoints * landing.dropRows);
    field.put(landed);
    lock(field, LockedBy::Player);
}

void ContinuousStepper::moveTo(Playfield& field, const Piece& piece, Movement movement, Spin spin)
{
    field.put(piece);
    pieceState_.landing.spin = spin;
    const std::optional<LockDelay>& lockDelay = field.rules().lockDelay;
    if (!lockDelay)
        return;

    const bool isCounted = movement != Movement::Fall && rowTime(field) != never;
    pieceState_.lockCount = pieceState_.lockCount.after(isCounted, lowestRow(field.rules().cells(piece)));
    const bool wasResting = pieceState_.resting;
    noteRest(field);
    if (movement == Movement::Fall || pieceState_.resting != wasResting)
        restartGravity(field);
    if (pieceState_.resting && lockDelay->isSpent(pieceState_.lockCount))
        lock(field, LockedBy::Itself);
}

/// Restarts the lock delay if the piece rests on something, and stops it otherwise.
void ContinuousStepper::noteRest(const Playfield& field)
{
    if (const std::optional<LockDelay>& lockDelay = field.rules().lockDelay) {
        pieceState_.resting = !field.canMove(oneDown);
        lockAt_ = pieceState_.resting && rowTime(field) != never ? field.now() + lockDelay->time : never;
    }
}

// From one piece to the next

void ContinuousStepper::spawn(Playfield& field, Dealt dealt)
{
    field.put(field.rules().entered(field.board(), dealt));
    if (field.isOver())
        return;
    beginPiece(field);
    cutAutoShift(field);
    slide(field);
}

void ContinuousStepper::spawnNext(Playfield& field)
{
    if (field.canDeal())
        spawn(field, field.deal());
    else
        field.put(std::nullopt);
}

void ContinuousStepper::beginPiece(const Playfield& field)
{
    pieceState_ = {.lockCount = {.lowestRow = lowestRow(field.rules().cells(*field.piece()))}};
    noteRest(field);
    restartGravity(field);
}

void ContinuousStepper::lock(Playfield& field, LockedBy cause)
{
    if (!field.piece())
        return;
    downRepeatAt_ = gravityAt_ = lockAt_ = never;
    if (cause == LockedBy::Itself)
        dropGuardedUntil_ = field.now() + Handling::dropGuardTime;

    const bool clears = field.lock(pieceState_.landing);
    if (field.isOver())
        return;
    if (const Millis delay = timingOf(field).clearDelay; clears && delay > Millis::zero())
        spawnAt_ = field.now() + delay;
    else
        finishLock(field);
}

void ContinuousStepper::finishLock(Playfield& field)
{
    spawnAt_ = never;
    field.settle();
    if (!field.isOver())
        spawnNext(field);
}

void ContinuousStepper::resumeAfterEdit(Playfield& field)
{
    if (field.isOver()) { // The keys' timers stopped when the game was lost, so they are stale.
        autoShift_ = {};
        for (const Action action : allActions)
            field.setHeld(action, false);
    }
    if (!field.piece())
        spawnNext(field);
    else if (!field.fits(*field.piece()))
        spawn(field, {field.piece()->type});
    else
        beginPiece(field);
}

} // namespace fangkuai
