#pragma once

#include "ai/bot/ContinuousPilot.h"
#include "ai/bot/FramePilot.h"

namespace fangkuai::bot {

/// Carries out one plan key by key, with the kind of pilot that the game's timing calls for.
class Pilot {
public:
    /// \a beganAt is when the player first saw the position.
    Pilot(const Game& game, const Plan& plan, Duration beganAt)
        : pilot_(game.frames() != nullptr ? Either(FramePilot(game, plan, beganAt))
                                          : Either(ContinuousPilot(game, plan, beganAt)))
    {
    }

    /// Returns what to do now. A key or a handling must be applied to the game before the next call.
    PilotAction next(const Game& game, const Pace& pace)
    {
        return std::visit([&](auto& pilot) { return pilot.next(game, pace); }, pilot_);
    }
    /// Gives the answer to a Reconsider.
    void adjust(const Plan& plan) { std::get<FramePilot>(pilot_).adjust(plan); }

private:
    using Either = std::variant<ContinuousPilot, FramePilot>;

    Either pilot_;
};

} // namespace fangkuai::bot
