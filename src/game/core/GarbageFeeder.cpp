#include "game/core/GarbageFeeder.h"

namespace fangkuai {
namespace {

/// Without this limit, garbage would pile up for as long as a game without gravity is left alone.
bool canTakeMore(const Game& game)
{
    return !game.isOver() && game.garbage().waitingRows() < Board::height;
}

} // namespace

void GarbageFeeder::start(const Setup& setup, Game& game)
{
    *this = {};
    piecesAtStart_ = game.tally().pieces;
    if (setup.feed.every.count() > 0)
        nextAt_ = game.now() + setup.feed.every;
    sendDue(setup, game);
}

void GarbageFeeder::answer(const Setup& setup, const Lock& lock, Game& game)
{
    hundredthsToReturn_ += lock.rowsSent() * setup.feed.share;
    if (const int rows = hundredthsToReturn_ / 100; rows > 0 && canTakeMore(game))
        game.receiveAttack(rows);
    hundredthsToReturn_ %= 100;
}

void GarbageFeeder::sendDue(const Setup& setup, Game& game)
{
    if (nextAt_ <= game.now()) {
        nextAt_ += setup.feed.every;
        if (canTakeMore(game))
            game.receiveAttack(setup.feed.rows);
    }
    const int pieces = game.tally().pieces - piecesAtStart_;
    for (const PlannedAttack& attack : std::span(setup.attacks).subspan(nextPlanned_)) {
        if (attack.afterPieces > pieces)
            break;
        game.receiveRun({.rows = attack.rows, .hole = attack.hole, .locksToWait = attack.locksToWait});
        ++nextPlanned_;
    }
}

void GarbageFeeder::sendNow(const Setup& setup, Game& game)
{
    if (canTakeMore(game))
        game.receiveAttackAtOnce(setup.feed.rows);
}

} // namespace fangkuai
