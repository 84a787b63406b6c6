// Printed by tune-frames.
#include "ai/bot/Weights.h"

namespace fangkuai::bot {

// clang-format off
const Style slopeStyle{
    .rewards = {
        .clear = {295, 71, 3, 16, 686},
        .landingHeight = -22,
        .holeLeft = -99,
        .danger = -6,
        .safeHeight = 9,
    },
    .weights = {
        .height = 2,
        .hole = -136,
        .rowWithHoles = -458,
        .rowOverHoles = -46,
        .roof = -200,
        .openHole = 100,
        .cover = -17,
        .step = -25,
        .stepSquared = -2,
        .pit = -57,
        .parity = {5, 2, 18, 15, 30, -21},
        .wellDepth = -39,
        .readyRows = {18, 27, 36, 104, 208, 196, 199, 188, 250},
        .columnHeight = {57, 27, 1, -23, 9, 11, 8, 7, -18, -6},
        .riseAfter = {-131, -22, -26, -22, -42, -95, -105, -93, -51},
        .fallAfter = {-48, -84, -110, -57, 7, -1, -35, -11, -29},
    },
};
// clang-format on

} // namespace fangkuai::bot
