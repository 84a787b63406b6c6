#pragma once

#include "game/core/Match.h"
#include "window/board/Effects.h"

#include <QCoreApplication>

namespace fangkuai {

/// Chooses the effects with which a board answers what happens on it.
class MatchEffects {
    Q_DECLARE_TR_FUNCTIONS(MatchEffects)

public:
    static std::vector<Effect> of(const Match& match, const Event& event);
    /// Shows what \a lock has cleared, but not its points.
    static std::vector<Effect> of(const Rules& rules, const Lock& lock);
};

} // namespace fangkuai
