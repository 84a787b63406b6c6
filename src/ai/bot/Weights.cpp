#include "ai/bot/Weights.h"

namespace fangkuai::bot {
namespace {

// clang-format off
/// These are in the proportions that Thiery and Scherrer found best for a player with no preview.
constexpr Weights surviveWeights{
    .hole = -78, .rowWithHoles = -144, .roof = -237, .cover = -10, .rowTransition = -55, .shaftCell = -63,
};

/// Stacking cleanly is easy enough for a few chosen numbers.
constexpr Weights cleanWeights{
    .heldPiece = {0, 30}, .height = -15, .hole = -150, .rowWithHoles = -240, .roof = -200, .openHole = 40, .cover = -16,
    .step = -30, .stepSquared = -5, .pit = -70, .wellStep = -10, .wellPlace = {60, 60, 60, 60, 60},
    .readyRows = {0, 20, 40, 60, 80, 80, 80, 80, 80},
};
// clang-format on

/// Console is judged by its network, and so has no use for the style that it gets here.
bool isAimInFrames(Aim aim)
{
    return aim == Aim::QuadsInReach || aim == Aim::QuadsOnASlope;
}

} // namespace

const Rewards& rewardsFor(Aim aim)
{
    // The rows are for Survive, StackCleanly, Dig, Attack and Score.
    static constexpr std::array<Rewards, 5> byAim{{
        {.clear = {0, 60, 240, 400, 640}, .landingHeight = -38, .holeLeft = -200},
        {.clear = {0, -60, -60, -40, 200}, .landingHeight = -8, .holeLeft = -200, .danger = -5, .safeHeight = 10},
        {.garbageRowCleared = 400, .garbageLeft = -1000, .danger = -8, .safeHeight = 15},
        {.attack = 200, .danger = -3, .safeHeight = 5},
        {.hundredPoints = 50, .danger = -4, .safeHeight = 11},
    }};
    return isAimInFrames(aim) ? slopeStyle.rewards : byAim.at(indexOf(aim));
}

const Weights& weightsFor(Aim aim)
{
    static constexpr std::array byAim{&surviveWeights, &cleanWeights, &digWeights, &attackWeights, &scoreWeights};
    return isAimInFrames(aim) ? slopeStyle.weights : *byAim.at(indexOf(aim));
}

} // namespace fangkuai::bot
