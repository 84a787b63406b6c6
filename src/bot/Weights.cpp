#include "bot/Weights.h"

namespace fangkuai::bot {
namespace {

// Staying alive and stacking cleanly are easy enough for a few chosen numbers.
// clang-format off
constexpr Weights surviveWeights{
    .height = -10, .hole = -150, .rowWithHoles = -240, .roof = -200, .openHole = 60, .cover = -16, .step = -45,
    .stepSquared = -4, .pit = -90, .wellDepth = -50, .wellStep = -20, .wellPlace = {20, 20, 20, 20, 20},
};

constexpr Weights cleanWeights{
    .heldPiece = {0, 30}, .height = -15, .hole = -150, .rowWithHoles = -240, .roof = -200, .openHole = 40, .cover = -16,
    .step = -30, .stepSquared = -5, .pit = -70, .wellStep = -10, .wellPlace = {60, 60, 60, 60, 60},
    .readyRows = {0, 20, 40, 60, 80, 80, 80, 80, 80},
};
// clang-format on

} // namespace

const Rewards& rewardsFor(Aim aim)
{
    static constexpr std::array<Rewards, 4> byAim{{
        {.landingHeight = -30, .danger = -10, .safeHeight = 10},
        {.clear = {0, -60, -60, -40, 200}, .landingHeight = -8, .danger = -5, .safeHeight = 10},
        {.garbageRowCleared = 400, .garbageLeft = -1000, .danger = -8, .safeHeight = 15},
        {.attack = 200, .danger = -3, .safeHeight = 12},
    }};
    return byAim[indexOf(aim)];
}

const Weights& weightsFor(Aim aim)
{
    return *std::array{&surviveWeights, &cleanWeights, &digWeights, &attackWeights}[indexOf(aim)];
}

} // namespace fangkuai::bot
