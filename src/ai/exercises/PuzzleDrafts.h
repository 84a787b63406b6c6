#pragma once

#include "ai/exercises/Exercise.h"
#include "ai/exercises/SupplyMap.h"
#include "game/core/Random.h"

// One try at a puzzle of each kind, by playing pieces. Most tries come to nothing, and none is yet known to be good.
namespace fangkuai::exercises {

struct Recipe {
    /// That the solution plays.
    int pieces = 0;
    /// Where it is allowed, the queue has one piece more.
    Holding holding = Holding::Barred;
    /// That a T-spin is to clear.
    int spinRows = 0;
    /// How many cells the pieces before that spin may put outside its rows. The fewer, the better they must fit.
    int looseCells = 0;
};

/// Without a solution, and there may be none.
std::optional<Exercise> draftPerfectClear(Recipe recipe, Random& random);
/// The solution clears no row before the spin.
std::optional<Exercise> draftTSpin(Recipe recipe, Random& random);
/// The solution clears only grey rows.
std::optional<Exercise> draftDig(Recipe recipe, Random& random);

} // namespace fangkuai::exercises
