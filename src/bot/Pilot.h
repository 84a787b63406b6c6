#pragma once

#include "bot/Route.h"
#include "core/Command.h"

namespace fangkuai::bot {

struct Pace {
    /// From a piece's appearance to its drop, unless gravity forces haste.
    Millis pieceTime{};
    /// Always holds Down as a person would, even if tapping it is the only way to keep the time.
    bool patient = false;
};

/// Carries out one plan key by key, looking at the game before each, so that a falling piece does not throw it off.
class Pilot {
public:
    struct Wait {
        Duration until{};
    };
    /// The piece has locked, or the plan is out of reach. No key is held.
    struct Done {};
    using Step = std::variant<KeyChange, Wait, Done>;

    Pilot(const Game& game, const Plan& plan, Duration appearedAt);

    /// What to do now. A key must be applied to the game before the next call.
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
