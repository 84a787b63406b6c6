#pragma once

#include "ai/bot/PilotAction.h"
#include "ai/moves/Route.h"

namespace fangkuai::bot {

/// The pilot for games in continuous time. It looks at the game before each key, so that a falling piece does not throw
/// it off. Where the rules judge finesse, it holds a side key to the wall, unless the piece would fall past its place
/// meanwhile.
class ContinuousPilot {
public:
    ContinuousPilot(const Game& game, const Plan& plan, Duration appearedAt);

    PilotAction next(const Game& game, const Pace& pace);

private:
    enum class Descent : std::uint8_t { None, Holding, Tapping };

    [[nodiscard]] bool isSameTurn(const Game& game) const;
    [[nodiscard]] bool isOnRoute(const Game& game) const;
    [[nodiscard]] std::optional<Route> routeIn(const Game& game) const;
    /// Finds a new route from where the piece is. Returns false if there is none.
    bool reroute(const Game& game);
    [[nodiscard]] Duration timeToSlide(const Game& game) const;
    [[nodiscard]] Duration nextKeyTime(const Game& game, const Pace& pace) const;
    [[nodiscard]] bool canWait(Game game, Duration until) const;
    [[nodiscard]] bool canSlide(Game game) const;
    [[nodiscard]] bool shouldHoldDown(Game game, const Pace& pace) const;
    KeyChange beginMove(const Game& game, const Pace& pace);

    Plan plan_;
    int piecesBefore_;
    Board board_;
    Duration appearedAt_;
    Duration lastKeyAt_;
    Route route_;
    /// Where the piece should be for the rest of the route to work.
    std::optional<Piece> expected_;
    Descent descent_ = Descent::None;
    Sides sides_;
    /// The side key that is being held until the piece stops.
    std::optional<Action> slide_;
};

} // namespace fangkuai::bot
