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

/// Clear every row that has a grey cell.
struct Dig {
    friend bool operator==(Dig, Dig) = default;
};

struct PerfectClear {
    friend bool operator==(PerfectClear, PerfectClear) = default;
};

/// Clear exactly these rows in one lock, with exactly this spin. If no spin is asked for, any piece will do.
struct Feat {
    int rows = 4;
    Spin spin = Spin::None;
    friend bool operator==(Feat, Feat) = default;
};

/// Clear rows with each of this many pieces in a row.
struct Combo {
    int clears = 2;
    friend bool operator==(Combo, Combo) = default;
};

/// Make a quad or a T-spin after another, with no plain clear between them.
struct BackToBack {
    friend bool operator==(BackToBack, BackToBack) = default;
};

/// Place this many pieces, never leaving a hole or rising above the height.
struct Stack {
    int pieces = 1;
    int height = 4;
    /// A column to keep empty.
    std::optional<int> well{};
    friend bool operator==(const Stack&, const Stack&) = default;
};

/// Place each piece in its outline, in any order.
struct Build {
    struct Outline {
        PieceType type = PieceType::I;
        /// The cells are as in a drawing of the finished shape, in which no row has been cleared.
        Cells cells{};
        /// The piece must lock with at least this spin.
        Spin spin = Spin::None;
        /// The piece must clear at least this many rows.
        int rows = 0;
        friend bool operator==(const Outline&, const Outline&) = default;
    };

    std::vector<Outline> outlines{};
    friend bool operator==(const Build&, const Build&) = default;
};

/// Say that the pieces allow no perfect clear. The player is shown a PerfectClear, and any piece that is placed fails.
struct BailOut {
    friend bool operator==(BailOut, BailOut) = default;
};

} // namespace tasks

using Task = std::variant<tasks::ClearLines, tasks::Dig, tasks::PerfectClear, tasks::Feat, tasks::Combo,
                          tasks::BackToBack, tasks::Stack, tasks::Build, tasks::BailOut>;

} // namespace fangkuai::exercises
