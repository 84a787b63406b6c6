#pragma once

#include "game/core/Game.h"
#include "game/core/Setup.h"

namespace fangkuai {

/// Stands in for the opponent in a game for one, and sends the garbage that the setup asks for.
class GarbageFeeder {
public:
    /// Starts the clock and the planned attacks from the present state of \a game.
    void start(const Setup& setup, Game& game);

    /// Returns when the clock next sends garbage, or `never`.
    [[nodiscard]] Duration nextDeadline() const { return nextAt_; }
    /// Sends back the feed's share of what \a lock has sent.
    void answer(const Setup& setup, const Lock& lock, Game& game);
    /// Sends all that the time or the number of pieces has made due.
    void sendDue(const Setup& setup, Game& game);
    /// Sends the feed's rows so that they rise at the very next lock.
    static void sendNow(const Setup& setup, Game& game);

private:
    Duration nextAt_ = never;
    int hundredthsToReturn_ = 0;
    int piecesAtStart_ = 0;
    std::size_t nextPlanned_ = 0;
};

} // namespace fangkuai
