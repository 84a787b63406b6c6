// Printed by tune-frames.
#include "ai/bot/Weights.h"

namespace fangkuai::bot {

// clang-format off
const Style calmStyle{
    .rewards = {
        .clear = {235, -109, -288, -313, 716},
        .landingHeight = -28,
        .holeLeft = -109,
        .danger = -17,
        .safeHeight = 9,
    },
    .weights = {
        .height = 17,
        .hole = -187,
        .rowWithHoles = -263,
        .rowOverHoles = -88,
        .roof = -200,
        .openHole = 100,
        .cover = -19,
        .step = -12,
        .stepSquared = -6,
        .pit = -102,
        .parity = {22, -11, 3, 6, 22, -6},
        .wellDepth = -62,
        .readyRows = {-63, 11, 32, 120, 262, 229, 273, 204, 263},
        .columnHeight = {30, 8, -13, 3, -3, 6, -2, 10, -3, -11},
        .riseAfter = {-98, -36, -75, -9, -36, -21, -44, -6, -7},
        .fallAfter = {-20, 4, -49, -5, -19, -31, -39, -44, -59},
    },
};
const Style briskStyle{
    .rewards = {
        .clear = {108, -124, -164, -213, 662},
        .landingHeight = -21,
        .holeLeft = -61,
        .danger = -6,
        .safeHeight = 7,
    },
    .weights = {
        .height = 14,
        .hole = -104,
        .rowWithHoles = -216,
        .rowOverHoles = -59,
        .roof = -200,
        .openHole = 100,
        .cover = -39,
        .step = -20,
        .stepSquared = -7,
        .pit = -80,
        .parity = {3, -12, 13, 28, -2, -2},
        .wellDepth = -82,
        .readyRows = {-9, 32, 80, 147, 256, 245, 281, 227, 258},
        .columnHeight = {38, 6, -29, 1, -9, 0, 1, 18, 3, -3},
        .riseAfter = {-116, -24, -40, 8, -20, -41, -18, -19, 15},
        .fallAfter = {-19, 5, -44, 5, -20, -33, -49, -7, -53},
    },
};
const Style hurriedStyle{
    .rewards = {
        .clear = {25, 21, 4, 187, 490},
        .landingHeight = -5,
        .holeLeft = -3,
        .danger = -7,
        .safeHeight = 4,
    },
    .weights = {
        .height = 12,
        .hole = -44,
        .rowWithHoles = -204,
        .rowOverHoles = -8,
        .roof = -200,
        .openHole = 100,
        .cover = -16,
        .step = -15,
        .stepSquared = -7,
        .pit = -83,
        .parity = {-20, -15, 2, 6, -4, -18},
        .wellDepth = -89,
        .readyRows = {-22, 29, -31, -24, -1, 18, 48, 12, -9},
        .columnHeight = {56, 9, -14, -9, 3, -11, -4, -15, -13, 15},
        .riseAfter = {-156, -60, -24, 4, 1, -6, 12, -2, 5},
        .fallAfter = {23, -3, -17, 10, -10, -23, -24, -20, -47},
    },
};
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
