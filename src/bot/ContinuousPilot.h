#pragma once

#include "bot/Piloting.h"
#include "bot/Route.h"

namespace fangkuai::bot {

/// The Pilot of continuous time. It looks at the game before each key, so that a falling piece does not throw it off.
class ContinuousPilot {
public:
    ContinuousPilot(const Game& game, const Plan& plan, Duration appearedAt);

    Step next(const Game& game, const Pace& pace);

private:
    enum class Descent : std::uint8_t { None, Holding, Tapping };

    [[nodiscard]] bool isSameTurn(const Game& game) const;
    [[nodiscard]] bool isOnRoute(const Game& game) const;
    [[nodiscard]] Duration nextKeyTime(const Pace& pace) const;
    [[nodiscard]] bool canWait(Game game, Duration until) const;
    [[nodiscard]] bool shouldHoldDown(Game game, const Pace& pace) const;
    KeyChange beginMove(const Game& game, const Pace& pace);

    Plan plan_;
    int piecesBefore_;
    Board board_;
    Duration appearedAt_;
    Duration lastKeyAt_;
    Route route_;
    /// Where the rest of the route begins.
    std::optional<Piece> expected_;
    Descent descent_ = Descent::None;
};

} // namespace fangkuai::bot
