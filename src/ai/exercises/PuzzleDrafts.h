#pragma once

#include "ai/exercises/Exercise.h"
#include "ai/exercises/SupplyMap.h"
#include "game/core/Random.h"

// Each function makes one try at a puzzle by playing pieces. Most tries fail, and a draft must still be vetted.
namespace fangkuai::exercises {

struct Recipe {
    /// How many pieces the solution plays.
    int pieces = 0;
    /// If holding is allowed, the queue has one piece more.
    Holding holding = Holding::Barred;
    /// How many rows the T-spin of a T-spin puzzle must clear.
    int spinRows = 0;
    /// How many cells the pieces before that spin may put outside its rows. The fewer, the better they must fit.
    int looseCells = 0;
};

/// This draft comes without a solution, and may have none.
std::optional<Exercise> draftPerfectClear(Recipe recipe, Random& random);
/// The solution clears no row before the spin.
std::optional<Exercise> draftTSpin(Recipe recipe, Random& random);
/// The solution clears only grey rows.
std::optional<Exercise> draftDig(Recipe recipe, Random& random);

} // namespace fangkuai::exercises
