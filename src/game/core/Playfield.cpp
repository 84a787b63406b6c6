#include "game/core/Playfield.h"

#include "game/core/Finesse.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace fangkuai {

Playfield::Playfield(const Rules& rules, const GameOptions& options)
    : rules_(&rules),
      handling_(options.handling),
      board_(options.board),
      dealer_(rules.dealing, options.queueEnds ? std::nullopt : std::optional(options.seed), options.queue),
      garbage_(~options.seed, options.digRows, options.holeMoves),
      piece_(options.piece),
      heldPiece_(options.heldPiece),
      startLevel_(std::clamp(options.level.value_or(rules.levelling.first), rules.levelling.starts.least,
                             rules.levelling.starts.most)),
      level_(startLevel_),
      speedsUp_(options.speedsUp),
      startsAt_(options.startsAt),
      momentumAtStart_(options.momentum),
      chain_(options.momentum.chain),
      piecesInRound_(options.momentum.pieces),
      rowsSentInRound_(options.momentum.rowsSent),
      tally_(options.tally),
      grading_(rules.scoring.givesGrades ? std::optional(Grading()) : std::nullopt),
      scale_(options.scale)
{
    garbage_.topUp(board_);
}

bool Playfield::canHold() const
{
    return rules_->allows(Action::Hold) && !holdUsed_ && canDeal();
}

std::vector<PieceType> Playfield::knownPieces() const
{
    std::vector<PieceType> pieces;
    if (piece_)
        pieces.push_back(piece_->type);
    std::ranges::transform(dealer_.known(), std::back_inserter(pieces), &Dealt::type);
    return pieces;
}

TurnStart Playfield::turnStart() const
{
    TurnStart start{board_, dealer_, heldPiece_, garbage_.holes()};
    if (piece_)
        start.dealer.putBack({piece_->type});
    return start;
}

Momentum Playfield::momentum() const
{
    const Duration played = speedsUp_ ? std::max(now_ - startsAt_, Duration::zero()) : Duration::zero();
    return {chain_, piecesInRound_, rowsSentInRound_, momentumAtStart_.time + std::chrono::floor<Millis>(played)};
}

int Playfield::levelAtEntry() const
{
    const auto atEntry = rules_->levelling.atEntry;
    return speedsUp_ && atEntry != nullptr && tally_.pieces > 0 ? atEntry(level_) : level_;
}

int Playfield::stage() const
{
    const Levelling& levelling = rules_->levelling;
    return 1 + std::max(level_ - levelling.first, 0) / levelling.levelsPerStage;
}

bool Playfield::isInDanger() const
{
    return !over_ && rules_->isNearTheTop(board_);
}

bool Playfield::setHeld(Action action, bool held)
{
    if (isHeld(action) == held || !rules_->allows(action))
        return false;
    heldKeys_.toggle(action);
    tally_.keys += held ? 1 : 0;
    return true;
}

void Playfield::report(Event::Kind kind, const Lock& lock)
{
    events_.push_back({.kind = kind, .at = now_, .lock = lock});
}

Events Playfield::takeEvents()
{
    return std::exchange(events_, {});
}

Dealt Playfield::deal()
{
    assert(canDeal());
    level_ = levelAtEntry();
    const Dealt dealt = queue().empty() ? Dealt{std::exchange(heldPiece_, std::nullopt).value()} : dealer_.take();
    tally_.add(dealt);
    return dealt;
}

Dealt Playfield::swapWithHold()
{
    assert(piece_ && canHold());
    holdUsed_ = true;
    const std::optional<PieceType> incoming = std::exchange(heldPiece_, piece_->type);
    report(Event::Kind::Held);
    return incoming ? Dealt{*incoming} : deal();
}

void Playfield::put(const std::optional<Piece>& piece)
{
    piece_ = piece;
    over_ = !piece;
}

bool Playfield::lock(const Landing& landing)
{
    assert(piece_);
    Lock lock{.piece = *std::exchange(piece_, std::nullopt), .dropRows = landing.dropRows};
    const Cells cells = rules_->cells(lock.piece);
    holdUsed_ = false;
    ++piecesInRound_;
    lock.finesseFault = rules_->scoring.judgesFinesse && !board_.roofs(cells)
        && landing.finesseCost > std::ssize(shortestKeys(*rules_, lock.piece));

    const bool overlaps = !board_.fits(cells);
    if (!overlaps)
        board_.place(cells, lock.piece.type, rules_->keptRows);
    over_ = overlaps || rules_->locksOut({lowestRow(cells), highestRow(cells)});

    const int stageBefore = stage();
    if (!over_)
        reward(lock, landing);
    tally_.add(lock);
    report(Event::Kind::Locked, lock);
    if (stage() > stageBefore)
        report(Event::Kind::LevelledUp);
    return lock.fullRows.any();
}

void Playfield::reward(Lock& lock, const Landing& landing)
{
    lock.fullRows = board_.fullRows();
    const int rows = static_cast<int>(lock.fullRows.count());
    const int difficultBefore = chain_.difficultInARow;
    lock.clear = rules_->scoring.judge(chain_, rows, landing.spin, rows == board_.filledRows());

    const int levelBefore = level_;
    linesSinceStart_ += rows;
    if (const auto afterLock = rules_->levelling.afterLock; speedsUp_ && afterLock != nullptr)
        level_ = afterLock({startLevel_, level_, linesSinceStart_, rows});
    over_ = level_ == rules_->levelling.last;

    lock.points =
        rules_->scoring.points({lock.clear, chain_, levelBefore, level_, tally_.score, landing.softDropCount});
    if (rows > 0)
        send(rules_->scoring.attackOf({lock.clear, difficultBefore, board_.hasFullGarbageRow(), momentum().time}),
             lock);
    if (grading_)
        grading_->noteLock({levelBefore, level_}, tally_.score + lock.points, now_);
}

void Playfield::send(const Attack& attack, Lock& lock)
{
    lock.surge = attack.surge;
    hundredthsOfAttack_ += lock.clear.rows * scale_.bonusForLine;
    const Attack::Parts parts = attack.parts();
    for (std::size_t index = 0; index < parts.size(); ++index) {
        // Fractions wait for a part that has rows, so that a handicap splits no attack in two.
        if (parts[index] == 0 && (index + 1 < parts.size() || attack.total() > 0))
            continue;
        hundredthsOfAttack_ += parts[index] * scale_.percent;
        const int rows = hundredthsOfAttack_ / 100;
        hundredthsOfAttack_ %= 100;

        const bool cancelsDouble =
            piecesInRound_ <= rules_->defence.openerPieces && garbage_.waitingRows() >= rowsSentInRound_;
        lock.attack += rows;
        lock.sent[index] = garbage_.cancel(rows);
        garbage_.cancel(cancelsDouble ? rows : 0);
        rowsSentInRound_ += lock.sent[index];
    }
}

void Playfield::settle()
{
    const bool clearedNothing = board_.fullRows().none();
    board_.removeFullRows();

    const int raisedBefore = garbage_.raisedRows();
    const bool hadRoom = (!clearedNothing || garbage_.raiseWaiting(board_, now_)) && garbage_.topUp(board_);
    garbage_.noteLock();
    if (garbage_.raisedRows() > raisedBefore)
        report(Event::Kind::GarbageRose);

    over_ = !hadRoom || (rules_->topOut == Rules::TopOut::TopRowTaken && board_.rowMask(rules_->visibleRows - 1) != 0);
    wasInDanger_ = wasInDanger_ || isInDanger();
}

void Playfield::setQueue(std::span<const Dealt> queue)
{
    dealer_.replaceQueue(queue);
    holdUsed_ = false;
    piece_.reset();
}

void Playfield::setHold(std::optional<PieceType> piece)
{
    heldPiece_ = piece;
    holdUsed_ = false;
}

void Playfield::setTurnStart(const TurnStart& start)
{
    board_ = start.board;
    dealer_ = start.dealer;
    setHold(start.heldPiece);
    piece_.reset();
    garbage_.restart(start.holes);
    chain_ = momentumAtStart_.chain;
    piecesInRound_ = momentumAtStart_.pieces;
    rowsSentInRound_ = momentumAtStart_.rowsSent;
}

void Playfield::setLevel(int level)
{
    startLevel_ = level_ = level;
}

} // namespace fangkuai
