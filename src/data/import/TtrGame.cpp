#include "data/import/TtrGame.h"

#include <algorithm>
#include <cmath>

namespace fangkuai::ttr {
namespace {

constexpr int rowsInView = Board::height - FallingPiece::hiddenRows;

/// Returns the level of League whose pieces fall like those under \a gravity, which is in rows a frame.
int levelWith(double gravity)
{
    const std::chrono::duration<double> rowTime(1 / (framesASecond * std::clamp(gravity, 1e-3, 1e3)));
    return std::max(leagueRules().continuous()->levelWith(std::chrono::floor<Duration>(rowTime)), 1);
}

/// Returns the time at which League's attacks have grown by \a multiplier.
Millis timeWith(double multiplier)
{
    constexpr double growthASecond = 0.008;
    const std::chrono::duration<double> late(std::min((multiplier - 1) / growthASecond, 3000.0));
    return multiplier > 1 ? std::chrono::minutes(3) + std::chrono::round<Millis>(late) : Millis::zero();
}

} // namespace

Game::Game(const Options& options, const coach::Problem& standard)
    : options_(options),
      writer_(standard),
      random_(options.seed),
      piece_(options_, board_, PieceType::I),
      garbage_(options_),
      gravity_(options.gravity.start),
      multiplier_(options.attack.multiplier.start)
{
    if (options.levels)
        setLevel(options.levels->first);
    beginTurn();
    show();
}

// Time

Millis Game::now() const
{
    return std::chrono::round<Millis>(std::chrono::duration<double, std::ratio<1, framesASecond>>(frame_ + subframe_));
}

void Game::show()
{
    if (ending_)
        return;
    if (!isOver_)
        steering_.follow(leagueRules(), board_, piece_.placed(), now());
    writer_.show(board_,
                 {.at = now(),
                  .piece = isOver_ ? std::nullopt : std::optional(piece_.placed()),
                  .heldPiece = heldPiece_,
                  .canHold = !isHoldSpent_,
                  .nextDealt = nextDealt_,
                  .previews = std::min(options_.previews, leagueRules().dealing.previews),
                  .waitingGarbage = garbage_.waitingRows(),
                  .dueGarbage = garbage_.dueRows(),
                  .chain = score_.chain,
                  .score = static_cast<std::int64_t>(score_.points)});
}

void Game::advanceTo(double subframe)
{
    if (subframe <= subframe_ || isOver_)
        return;
    const double frames = subframe - std::exchange(subframe_, subframe);
    repeat(frames);
    fall(frames);
}

void Game::closeFrame()
{
    // The last slice of a frame is played with the frame's number already raised.
    const double frames = 1 - subframe_;
    ++frame_;
    subframe_ = 0;
    if (frames > 0 && !isOver_) {
        repeat(frames);
        fall(frames);
    }
    if (const std::optional<int> hole = garbage_.closeFrame(frame_, !isOver_)) {
        board_.raiseGarbageRow(*hole);
        isOver_ = !piece_.rise(1);
    }
    options_.gravity.raise(gravity_, frame_);
    options_.attack.multiplier.raise(multiplier_, frame_);
    show();
}

void Game::end(Transcript::Ending ending)
{
    if (ending_)
        return;
    const bool hasReachedGoal =
        options_.objective == Options::Objective::Lines && score_.lines >= options_.objectiveCount;
    if (ending != Transcript::Ending::Won && !hasReachedGoal)
        advanceTo(1);
    isOver_ = true;
    show();
    ending_ = ending;
    endedAt_ = now();
}

Transcript Game::takeTranscript()
{
    // Someone who plays on from the last turn gets the pieces that would have come.
    while (queue().size() < SetQueue::longest)
        dealBag();
    Transcript transcript = writer_.finish(ending_ ? endedAt_ : now(), ending_.value_or(Transcript::Ending::Stopped));
    transcript.garbage = garbage_.runs();
    // Garbage may end the game between two locks.
    if (transcript.ending == Transcript::Ending::Lost && !transcript.turns.empty())
        transcript.turns.back().toppedOut = true;
    // What the last pieces of a race leave behind does not matter.
    if (options_.objective != Options::Objective::None && transcript.ending != Transcript::Ending::Lost) {
        for (coach::RecordedTurn& turn : transcript.turns)
            turn.canBeJudged = score_.pieces - turn.number >= turn.problem.seen;
    }
    return transcript;
}

// Keys

void Game::changeKey(KeyChange key)
{
    const auto [kind, action] = key;
    if (!isOver_) {
        keys_ = kind == KeyChange::Kind::Release ? keys_.without(KeySet(action)) : keys_.with(KeySet(action));
        if (kind != KeyChange::Kind::Release)
            press(action, kind == KeyChange::Kind::Charge);
        else if (isDirection(action))
            release(action);
    }
    show();
}

void Game::press(Action action, bool isCharged)
{
    const Handling& handling = options_.handling;
    if (isDirection(action)) {
        lastDirection_ = action;
        autoShiftOf(action) = {isCharged ? handling.das - handling.dasCut : 0, handling.arr};
        shift(action);
    } else if (action == Action::Hold) {
        hold();
    } else if (action == Action::Drop && options_.allowsHardDrop && guardedSlices_ == 0) {
        while (piece_.sink(1))
            score_.points += 2;
        lock();
    } else if (quartersOf(action) > 0 && (action != Action::Flip || options_.allowsFlip)) {
        turn(quartersOf(action));
    }
}

void Game::release(Action direction)
{
    const Action other = direction == Action::Left ? Action::Right : Action::Left;
    autoShiftOf(direction).das = 0;
    if (keys_.has(other))
        lastDirection_ = other;
    if (options_.handling.cancelsDas)
        autoShiftOf(other) = {0, options_.handling.arr};
}

void Game::repeat(double frames)
{
    if (!keys_.has(lastDirection_))
        return;
    const Handling& handling = options_.handling;
    auto& [das, arr] = autoShiftOf(lastDirection_);
    const double beyondDelay = std::max(0.0, frames - std::max(0.0, handling.das - das));
    das = std::min(das + frames, handling.das);
    if (das < handling.das)
        return;
    arr += beyondDelay;
    if (arr < handling.arr)
        return;
    const double repeats = handling.arr == 0 ? Board::width : std::floor(arr / handling.arr);
    arr -= handling.arr * repeats;
    // A shift that fails would only fail again, so a tiny ARR costs no more than the width of the board.
    for (int done = 0; done < repeats && shift(lastDirection_);)
        ++done;
}

void Game::cutAutoShift()
{
    const Handling& handling = options_.handling;
    if (!isAtWall_ || handling.dasCut == 0)
        return;
    for (AutoShift& each : autoShifts_)
        each = {std::min(each.das, handling.das - handling.dasCut), handling.arr};
}

bool Game::shift(Action direction)
{
    isAtWall_ = !piece_.shift(columnStep(direction));
    if (!isAtWall_)
        fallIfInstant();
    return !isAtWall_;
}

void Game::turn(int quarters)
{
    if (piece_.turn(quarters))
        cutAutoShift();
}

void Game::hold()
{
    if (isHoldSpent_ || !options_.allowsHold)
        return;
    const PieceType putAside = piece_.type();
    turn_.played.useHold = !turn_.played.useHold;
    spawn(heldPiece_ ? *heldPiece_ : draw(), true);
    if (!isOver_ || countsFatalHold_) {
        heldPiece_ = putAside;
        ++score_.holds;
    }
}

// Falling

bool Game::fallsInstantly() const
{
    const Handling& handling = options_.handling;
    const bool isOld = options_.version < 18;
    const bool byGravity = gravity_ >= rowsInView && (isOld || options_.gravityMayBeInstant);
    const bool bySoftDrop =
        (handling.softDrop == Handling::instantSoftDrop || gravity_ * handling.softDrop >= rowsInView)
        && (isOld || handling.mayFallInstantly || byGravity);
    return options_.version >= 17 && (keys_.has(Action::Down) ? bySoftDrop : byGravity);
}

void Game::fallIfInstant()
{
    while (fallsInstantly() && piece_.sink(1))
        score_.points += keys_.has(Action::Down) ? 1 : 0;
}

void Game::fall(double frames)
{
    constexpr int guardedAfterLock = 7;
    guardedSlices_ = std::max(guardedSlices_ - 1, 0);
    const double softDrop = options_.handling.softDrop;
    const bool isSoft = keys_.has(Action::Down);
    double rows = gravity_ * frames;
    if (isSoft)
        rows = softDrop == Handling::instantSoftDrop ? 400 * frames : std::max(rows * softDrop, 0.05 * softDrop);

    rows = piece_.forcedFall(rows, frames);
    while (rows > 0) {
        const double rowBefore = std::ceil(piece_.y());
        const double step = std::min(1.0, rows);
        if (!piece_.sink(step))
            break;
        rows -= step;
        score_.points += isSoft && std::ceil(piece_.y()) != rowBefore ? 1 : 0;
    }
    if (rows > 0 && piece_.rest(frames)) {
        guardedSlices_ = options_.handling.guardsDrop ? guardedAfterLock : guardedSlices_;
        lock();
    }
}

// From one piece to the next

void Game::dealBag()
{
    using enum PieceType;
    std::array bag{Z, L, O, S, I, J, T};
    for (int place = bag.size() - 1; place > 0; --place)
        std::swap(bag[place], bag[random_.below(place + 1)]);
    if (options_.startsGently && writer_.dealt().empty())
        std::ranges::rotate(
            bag, std::ranges::find_if(bag, [](PieceType type) { return type != S && type != Z && type != O; }));
    writer_.deal(bag);
}

PieceType Game::draw()
{
    while (queue().size() <= coach::Problem::longestQueue)
        dealBag();
    return writer_.dealt()[nextDealt_++];
}

void Game::beginTurn()
{
    turn_ = {
        .appearedAt = now(),
        .problem = {.level = levelWith(gravity_), .heldPiece = heldPiece_, .waitingGarbage = garbage_.waitingRows()}};
    const auto rowsSent = static_cast<int>(garbage_.totals().sent);
    context_ = {.firstDealt = nextDealt_, .momentum = {score_.chain, score_.pieces, rowsSent, timeWith(multiplier_)}};
    spawn(draw(), false);
}

void Game::spawn(PieceType type, bool isFromHold)
{
    cutAutoShift();
    piece_ = FallingPiece(options_, board_, type);
    steering_.begin(piece_.placed(), now());
    isAtWall_ = false;
    isHoldSpent_ = isFromHold && !options_.holdsWithoutLimit;
    const bool clutches = options_.version >= 19 && options_.clutches && lastLockCleared_;
    if (!piece_.rise(clutches ? FallingPiece::hiddenRows - 1 : 0)) {
        isOver_ = true;
        return;
    }
    if (options_.handling.holdsOnEntry && keys_.has(Action::Hold) && !isFromHold) {
        hold();
        return;
    }
    int quarters = 0;
    for (const Action action : allActions)
        quarters += options_.handling.turnsOnEntry && keys_.has(action) ? quartersOf(action) : 0;
    if (quarters % 4 != 0)
        turn(quarters % 4);
    fallIfInstant();
}

void Game::lock()
{
    const Placement placement{piece_.placed(), piece_.spin()};
    const Cells cells = leagueRules().cells(placement.piece);
    turn_.problem.board = board_;
    turn_.steering = steering_.finish(leagueRules(), board_, placement.piece, now());
    board_.place(cells, piece_.type());
    const int garbageBefore = board_.garbageRows();
    Clear clear{static_cast<int>(board_.fullRows().count()), placement.spin};
    board_.removeFullRows();
    clear.perfect = clear.rows > 0 && board_.stackHeight() == 0 && options_.attack.countsPerfectClears;
    lastLockCleared_ = clear.rows > 0;

    ++score_.pieces;
    raiseLevel(clear.rows);
    const Attack attack = score_.addLock(clear, garbageBefore - board_.garbageRows(), options_, multiplier_);
    garbage_.noteLock();
    for (const int part : attack.parts())
        garbage_.attack(part);
    if (lastLockCleared_) {
        garbage_.delayRise(frame_);
    } else {
        for (const int hole : garbage_.take(frame_))
            board_.raiseGarbageRow(hole);
    }

    coach::RecordedTurn played = std::move(turn_);
    Transcript::TurnContext context = context_;
    isOver_ = options_.locksOut && lowestRow(cells) >= rowsInView && !(lastLockCleared_ && options_.clutches);
    if (!isOver_)
        beginTurn();

    played.lockedAt = now();
    played.played.placement = placement;
    played.clear = clear;
    played.attack = attack.total();
    played.toppedOut = isOver_;
    context.surge = attack.surge;
    writer_.add(std::move(played), context);
}

void Game::raiseLevel(int rows)
{
    for (linesToNextLevel_ -= rows; options_.levels && linesToNextLevel_ <= 0;)
        setLevel(score_.level + 1);
}

void Game::setLevel(int level)
{
    const LevelOptions& levels = options_.levels.value();
    score_.level = level;
    gravity_ = 1.0 / framesASecond
        / std::pow(std::max(1e-9, levels.gravityBase - (level - 1) * levels.gravityStep), level - 1);
    linesToNextLevel_ += levels.fixedLines.value_or(std::ceil(level * levels.linesFactor * 5));
}

} // namespace fangkuai::ttr
