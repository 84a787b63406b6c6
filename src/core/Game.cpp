#include "core/Game.h"

#include "core/Finesse.h"

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

constexpr Millis downRepeatDelay{170};
constexpr Millis downRepeatInterval{50};
constexpr int linesPerLevel = 10;
constexpr std::int64_t pointsPerHardDropRow = 2;

bool locksOut(const Rules& rules, const Cells& cells)
{
    switch (rules.topOut) {
    case Rules::TopOut::AnyCellAbove:
        return highestRow(cells) >= rules.visibleRows;
    case Rules::TopOut::AllCellsAbove:
        return lowestRow(cells) >= rules.visibleRows;
    case Rules::TopOut::TopRowTaken:
        break;
    }
    return false;
}

} // namespace

Game::Game(const Rules& rules, GameOptions options)
    : rules_(&rules),
      handling_(options.handling),
      interval_(options.interval ? options.interval : rules.interval),
      startLevel_(options.level),
      levelRises_(options.levelRises),
      board_(options.board),
      dealer_(rules, options.seed, std::move(options.queue)),
      garbage_(~options.seed, options.digRows),
      tally_(options.tally),
      earlierLines_(options.tally.lines)
{
    garbage_.topUp(board_);
    if (options.piece)
        bringIntoPlay(*options.piece);
    else if (options.startsAt > now_)
        spawnAt_ = options.startsAt;
    else
        spawn(dealer_.take());
}

bool Game::isInDanger() const
{
    constexpr int rowsLeft = 4;
    return !over_ && board_.stackHeight() >= rules_->visibleRows - rowsLeft;
}

int Game::level() const
{
    if (!scoresByGuideline())
        return 1;
    return startLevel_ + (levelRises_ ? (tally_.lines - earlierLines_) / linesPerLevel : 0);
}

Events Game::takeEvents()
{
    return std::exchange(events_, {});
}

void Game::report(Event::Kind kind, const Lock& lock)
{
    events_.push_back({.kind = kind, .at = now_, .lock = lock});
}

// Time

Duration Game::nextDeadline() const
{
    if (over_)
        return never;
    // Repeats against a wall are no deadlines, or a day with one key held would take 86 million steps.
    const bool canShift =
        piece_ && autoShift_.nextRepeat() != never && fits(piece_->moved({autoShift_.direction(), 0}));
    return std::min({spawnAt_, canShift ? autoShift_.nextRepeat() : never, downRepeatAt_, gravityAt_, lockAt_});
}

void Game::advanceTo(Duration time)
{
    for (Duration due = nextDeadline(); due <= time && due != never; due = nextDeadline()) {
        now_ = due;
        autoShift_.passThrough(now_ - Duration(1), handling_.arr);
        runNextDue();
    }
    now_ = std::max(now_, time);
    autoShift_.passThrough(now_, handling_.arr);
}

/// The order of these branches is the rule for things due at the same instant.
void Game::runNextDue()
{
    if (spawnAt_ == now_) {
        finishLock();
    } else if (autoShift_.nextRepeat() == now_) {
        repeatShift();
    } else if (downRepeatAt_ == now_) {
        downRepeatAt_ += downRepeatInterval;
        stepDown();
    } else if (gravityAt_ == now_) {
        stepByGravity();
    } else {
        lock(LockedBy::Itself);
    }
}

void Game::repeatShift()
{
    autoShift_.passThrough(now_, handling_.arr);
    shift(autoShift_.chargedDirection(now_));
    slide();
}

void Game::stepByGravity()
{
    restartGravity();
    if (!fall(isHeld(Action::Down)))
        lock(LockedBy::Itself);
}

Duration Game::gravityInterval() const
{
    if (interval_)
        return *interval_;
    if (!isHeld(Action::Down))
        return level() == noGravity ? never : gravityAtLevel(level());
    if (handling_.softDrop == Handling::instantSoftDrop)
        return Duration::zero();
    return gravityAtLevel(level()) / handling_.softDrop;
}

void Game::restartGravity()
{
    const Duration interval = gravityInterval();
    gravityAt_ = !piece_ || progress_.resting || interval == never ? never : now_ + interval;
}

// Keys

bool Game::beginPress(Action action)
{
    if (over_ || isHeld(action) || !rules_->allows(action))
        return false;
    heldKeys_.set(indexOf(action));
    ++tally_.keys;
    progress_.finesseCost += finesseCost(action);
    return true;
}

void Game::press(Action action)
{
    if (!beginPress(action))
        return;
    switch (action) {
    case Action::Left:
    case Action::Right:
        autoShift_.press(action, now_ + handling_.das);
        shift(columnStep(action));
        break;
    case Action::Down:
        pressDown();
        break;
    case Action::Rotate:
    case Action::RotateBack:
    case Action::Flip:
        turn(action);
        break;
    case Action::Hold:
        hold();
        break;
    case Action::Drop:
        hardDrop();
        break;
    }
    advanceTo(now_); // An instant soft drop is due at once.
}

void Game::charge(Action direction)
{
    if ((direction != Action::Left && direction != Action::Right) || !beginPress(direction))
        return;
    autoShift_.press(direction, now_);
    advanceTo(now_);
}

void Game::release(Action action)
{
    if (!isHeld(action))
        return;
    heldKeys_.reset(indexOf(action));
    if (action == Action::Left || action == Action::Right) {
        autoShift_.release(action, now_, handling_.arr);
        slide();
    } else if (action == Action::Down && rules_->softDrop == Rules::SoftDrop::SpeedsGravity) {
        restartGravity();
    } else if (action == Action::Down) {
        downRepeatAt_ = never;
    }
    advanceTo(now_);
}

void Game::setHandling(const Handling& handling)
{
    handling_ = handling;
    if (autoShift_.nextRepeat() == never) // A key that slid at ARR 0 has no beat to go on with.
        autoShift_.resume(now_, handling_.arr);
}

// Moving the piece

bool Game::shift(int columns)
{
    if (!piece_ || !fits(piece_->moved({columns, 0})))
        return false;
    report(Event::Kind::Shifted);
    moveTo(piece_->moved({columns, 0}), Movement::Shift);
    return true;
}

void Game::slide()
{
    const int direction = handling_.arr == Millis::zero() ? autoShift_.chargedDirection(now_) : 0;
    while (direction != 0 && shift(direction)) {
    }
}

void Game::turn(Action action)
{
    if (!piece_)
        return;
    const auto turned = rules_->turned(board_, *piece_, action, progress_.moves < lockMoveLimit);
    if (!turned)
        return;
    report(Event::Kind::Turned);
    moveTo(turned->piece, Movement::Turn, scoresByGuideline() ? spinOf(board_, *turned, action) : Spin::None);
    slide();
}

bool Game::fall(bool scored)
{
    if (!piece_ || !fits(piece_->moved(oneDown)))
        return false;
    if (scored && scoresByGuideline())
        ++tally_.score;
    moveTo(piece_->moved(oneDown), Movement::Fall);
    slide();
    return true;
}

void Game::pressDown()
{
    if (rules_->softDrop == Rules::SoftDrop::SpeedsGravity)
        restartGravity();
    else
        downRepeatAt_ = now_ + downRepeatDelay;
    stepDown();
}

void Game::stepDown()
{
    if (!fall(true) && rules_->softDrop == Rules::SoftDrop::RepeatsAndLocks)
        lock(LockedBy::Player);
}

void Game::hardDrop()
{
    if (!piece_ || (handling_.dropGuard && now_ < dropGuardedUntil_))
        return;
    const Piece landed = rules_->landed(board_, *piece_);
    const int rows = piece_->origin.y - landed.origin.y;
    if (rows > 0)
        progress_.spin = Spin::None;
    if (scoresByGuideline())
        tally_.score += pointsPerHardDropRow * rows;
    piece_ = landed;
    lock(LockedBy::Player, rows);
}

void Game::hold()
{
    if (!piece_ || holdUsed_)
        return;
    holdUsed_ = true;
    const std::optional<PieceType> incoming = std::exchange(heldPiece_, piece_->type);
    report(Event::Kind::Held);
    spawn(incoming ? Dealt{*incoming, 0} : dealer_.take());
}

void Game::moveTo(const Piece& piece, Movement movement, Spin spin)
{
    piece_ = piece;
    progress_.spin = spin;
    if (!rules_->lockDelay)
        return;

    if (movement != Movement::Fall && level() != noGravity)
        ++progress_.moves;
    if (const int row = lowestRow(rules_->cells(piece)); row < progress_.lowestRow) {
        progress_.lowestRow = row;
        progress_.moves = 0;
    }
    const bool wasResting = progress_.resting;
    noteRest(piece);
    if (movement == Movement::Fall || progress_.resting != wasResting)
        restartGravity();
    if (progress_.resting && progress_.moves >= lockMoveLimit)
        lock(LockedBy::Itself);
}

/// Starts the lock delay anew if the piece rests, and stops it if not.
void Game::noteRest(const Piece& piece)
{
    if (!rules_->lockDelay)
        return;
    progress_.resting = !fits(piece.moved(oneDown));
    lockAt_ = progress_.resting && level() != noGravity ? now_ + *rules_->lockDelay : never;
}

// From one piece to the next

void Game::spawn(Dealt dealt)
{
    Piece piece = rules_->spawned(dealt.type, dealt.rotation);
    over_ = !fits(piece);
    if (over_) {
        piece_.reset();
        return;
    }
    if (rules_->stepsDownOnSpawn && fits(piece.moved(oneDown)))
        piece = piece.moved(oneDown);
    bringIntoPlay(piece);
    slide();
}

void Game::bringIntoPlay(const Piece& piece)
{
    piece_ = piece;
    progress_ = {.lowestRow = lowestRow(rules_->cells(piece))};
    noteRest(piece);
    restartGravity();
}

void Game::lock(LockedBy cause, int dropRows)
{
    if (!piece_)
        return;
    Lock lock{.piece = *piece_, .dropRows = dropRows};
    const Cells cells = rules_->cells(lock.piece);
    piece_.reset();
    holdUsed_ = false;
    downRepeatAt_ = gravityAt_ = lockAt_ = never;
    if (cause == LockedBy::Itself)
        dropGuardedUntil_ = now_ + Handling::dropGuardTime;

    lock.finesseFault =
        scoresByGuideline() && !board_.roofs(cells) && progress_.finesseCost > std::ssize(shortestStrokes(lock.piece));
    for (const Point p : cells)
        board_.set(p, cellOf(lock.piece.type));
    over_ = locksOut(*rules_, cells);
    if (!over_)
        score(lock);

    const int levelBefore = level();
    tally_.add(lock);
    report(Event::Kind::Locked, lock);
    if (level() > levelBefore)
        report(Event::Kind::LevelledUp);

    if (over_)
        return;
    if (lock.clear.rows > 0 && rules_->clearDelay > Millis::zero())
        spawnAt_ = now_ + rules_->clearDelay;
    else
        finishLock();
}

void Game::score(Lock& lock)
{
    lock.fullRows = board_.fullRows();
    const int rows = static_cast<int>(lock.fullRows.count());
    if (!scoresByGuideline()) {
        lock.clear.rows = rows;
        lock.points = pointsPerRow * rows;
        return;
    }
    Board cleared = board_;
    cleared.removeFullRows();
    lock.clear = chain_.extend(rows, progress_.spin, cleared.stackHeight() == 0);
    lock.points = std::int64_t{pointsFor(lock.clear)} * std::max(level(), 1);
    lock.attack = attackFor(lock.clear);
    lock.sent = garbage_.cancel(lock.attack);
}

void Game::finishLock()
{
    spawnAt_ = never;
    const bool clearedNothing = board_.fullRows().none();
    board_.removeFullRows();

    const int raisedBefore = garbage_.raisedRows();
    const bool hadRoom = (!clearedNothing || garbage_.raiseWaiting(board_, now_)) && garbage_.topUp(board_);
    if (garbage_.raisedRows() > raisedBefore)
        report(Event::Kind::GarbageRose);

    const bool topRowTaken =
        rules_->topOut == Rules::TopOut::TopRowTaken && board_.rowMask(rules_->visibleRows - 1) != 0;
    over_ = !hadRoom || topRowTaken;
    if (!over_)
        spawn(dealer_.take());
}

// Practice

void Game::setBoard(const Board& board)
{
    board_ = board;
    if (over_) { // The keys' clocks have stood still since.
        autoShift_ = {};
        heldKeys_.reset();
    }
    if (!piece_)
        spawn(dealer_.take());
    else if (!fits(*piece_))
        spawn({piece_->type, 0});
    else
        bringIntoPlay(*piece_);
    advanceTo(now_);
}

void Game::setQueue(std::span<const PieceType> pieces)
{
    std::vector<Dealt> queue;
    for (const PieceType type : pieces)
        queue.push_back({type, 0});
    dealer_.replaceQueue(std::move(queue));
    holdUsed_ = false;
    piece_.reset();
    setBoard(board_);
}

void Game::setLevel(int level)
{
    startLevel_ = level;
    if (piece_)
        bringIntoPlay(*piece_);
    advanceTo(now_);
}

} // namespace fangkuai
