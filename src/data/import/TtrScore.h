#pragma once

#include "data/import/TtrOptions.h"
#include "game/core/Scoring.h"

namespace fangkuai::ttr {

/// Works out the points and the attack of each lock, and keeps the statistics that a replay file states of itself.
struct Score {
    /// An attack is cut to this, which no real game comes near, so that no sum of them can overflow.
    static constexpr double largestAttack = 5'000;

    double points = 0;
    int pieces = 0;
    int lines = 0;
    int holds = 0;
    int level = 1;
    int garbageCleared = 0;
    Chain chain{};
    int longestCombo = 0;
    int longestBackToBack = 0;
    int perfectClears = 0;
    /// Counts the locks, indexed by spin and then by rows cleared.
    std::array<std::array<int, 5>, 3> clears{};

    /// Counts a lock that made \a clear, whose combo and back-to-back are filled in here, and returns its attack.
    Attack addLock(Clear& clear, int garbageRows, const Options& options, double multiplier);
};

} // namespace fangkuai::ttr
