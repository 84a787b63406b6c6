#pragma once

#include "game/core/Event.h"

namespace fangkuai {

/// Keeps a player's running totals.
struct Tally {
    std::int64_t score = 0;
    int lines = 0;
    int pieces = 0;
    int attack = 0;
    int keys = 0;
    int finesseFaults = 0;
    int backToBacks = 0;
    int longestCombo = 0;
    int perfectClears = 0;
    /// How many pieces have appeared since the last I.
    int waitForI = 0;
    int longestWaitForI = 0;
    /// Counts the locks, indexed by spin and then by rows cleared.
    std::array<std::array<int, 5>, 3> clears{};

    void add(Dealt dealt);
    void add(const Lock& lock);
    /// Counts the locks that cleared \a leastRows or more, with or without a spin.
    [[nodiscard]] int clearsOf(int leastRows) const;
    [[nodiscard]] int linesInQuads() const { return 4 * clears[indexOf(Spin::None)][4]; }
};

} // namespace fangkuai
