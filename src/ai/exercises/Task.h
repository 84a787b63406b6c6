#pragma once

#include "game/core/Scoring.h"

#include <optional>
#include <variant>
#include <vector>

namespace fangkuai::exercises {

// What an exercise asks for. Each is judged by what comes of the pieces, so any solution passes.
namespace tasks {

struct ClearLines {
    int lines = 1;
    friend bool operator==(ClearLines, ClearLines) = default;
};

/// Every row that has a grey cell.
struct Dig {
    friend bool operator==(Dig, Dig) = default;
};

struct PerfectClear {
    friend bool operator==(PerfectClear, PerfectClear) = default;
};

/// One lock that clears just these rows, with just this spin. Without a spin, any piece will do.
struct Feat {
    int rows = 4;
    Spin spin = Spin::None;
    friend bool operator==(Feat, Feat) = default;
};

/// So many pieces in a row that each clear.
struct Combo {
    int clears = 2;
    friend bool operator==(Combo, Combo) = default;
};

/// A quad or a T-spin after another, with no plain clear between.
struct BackToBack {
    friend bool operator==(BackToBack, BackToBack) = default;
};

/// So many pieces, never leaving a hole or rising above a height.
struct Stack {
    int pieces = 1;
    int height = 4;
    /// A column to keep empty.
    std::optional<int> well{};
    friend bool operator==(const Stack&, const Stack&) = default;
};

/// Each piece in its outline, in any order.
struct Build {
    struct Outline {
        PieceType type = PieceType::I;
        /// As in a drawing of the finished shape, in which no row has been cleared.
        Cells cells{};
        /// The least that its last move must count as.
        Spin spin = Spin::None;
        /// The fewest that it must clear.
        int rows = 0;
        friend bool operator==(const Outline&, const Outline&) = default;
    };

    std::vector<Outline> outlines{};
    friend bool operator==(const Build&, const Build&) = default;
};

} // namespace tasks

using Task = std::variant<tasks::ClearLines, tasks::Dig, tasks::PerfectClear, tasks::Feat, tasks::Combo,
                          tasks::BackToBack, tasks::Stack, tasks::Build>;

} // namespace fangkuai::exercises
