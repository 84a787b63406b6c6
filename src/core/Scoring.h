#pragma once

#include "core/Rules.h"

namespace fangkuai {

/// What one lock achieved.
struct Clear {
    int rows = 0;
    Spin spin = Spin::None;
    bool backToBack = false;
    /// 0 for the first clear of a run.
    int combo = 0;
    bool perfect = false;

    friend bool operator==(const Clear&, const Clear&) = default;
};

/// What earlier clears mean for the next one.
struct Chain {
    int clearsInARow = 0;
    bool lastWasDifficult = false;

    /// Judges a lock and moves the chain on.
    Clear extend(int rows, Spin spin, bool perfect);

    friend bool operator==(const Chain&, const Chain&) = default;
};

/// Whether \a turn, as a Modern piece's last movement, makes a T-spin if the piece locks there.
Spin spinOf(const Board& board, const Rules::Turn& turn, Action action);

/// In Classic and Basic.
inline constexpr std::int64_t pointsPerRow = 10;

/// Modern's points, before they are multiplied by the level.
int pointsFor(const Clear& clear);
int attackFor(const Clear& clear);

} // namespace fangkuai
