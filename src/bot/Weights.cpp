// As printed by tune-bot.
#include "bot/Weights.h"

namespace fangkuai::bot {
namespace {

// clang-format off
constexpr Weights survive{
    .landingHeight = -30, .height = -10, .danger = -10, .hole = -150, .rowWithHoles = -240, .roof = -200,
    .openHole = 60, .cover = -16, .step = -45, .stepSquared = -4, .levelPair = 5, .pit = -90, .wellDepth = -50,
    .wellAtWall = 20, .wellStep = -20,
};

constexpr Weights stackCleanly{
    .single = -60, .twoRows = -60, .threeRows = -40, .quad = 200, .landingHeight = -8, .heldI = 30, .height = -15,
    .danger = -15, .hole = -150, .rowWithHoles = -240, .roof = -200, .openHole = 40, .cover = -16, .step = -30,
    .stepSquared = -5, .levelPair = 5, .pit = -70, .readyRow = 20, .wellAtWall = 60, .wellStep = -10,
};

constexpr Weights dig{
    .garbageRowCleared = 400, .landingHeight = -5, .height = -20, .danger = -10, .hole = -60, .rowWithHoles = -100,
    .roof = -60, .openHole = 30, .cover = -10, .step = -15, .stepSquared = -2, .levelPair = 3, .pit = -20,
    .wellDepth = -5, .wellStep = -5, .firstHoleCover = -60, .secondHoleCover = -50, .thirdHoleCover = -25,
    .firstHoleWork = -20, .secondHoleWork = -10,
};

constexpr Weights attack{
    .attack = 200, .single = -260, .twoRows = -500, .threeRows = -720, .quad = -700, .miniClear = -260,
    .spinSingle = -300, .spinDouble = -350, .spinTriple = -600, .wastedT = -200, .landingHeight = -2,
    .backToBack = 200, .heldT = 80, .heldI = 30, .height = -10, .danger = -12, .hole = -50, .rowWithHoles = -180,
    .roof = -100, .openHole = 80, .cover = -10, .step = -20, .stepSquared = -4, .levelPair = 5, .pit = -40,
    .parity = -10, .wellDepth = 5, .readyRow = 20, .wellAtWall = -60, .wellBesideWall = -60, .wellThirdFromWall = 10,
    .wellStep = -5, .emptySlot = 20, .singleSlot = 100, .doubleSlot = 380, .tripleSlot = 450, .uprightSlot = -50,
    .slotWithoutT = -50, .notch = 80,
};
// clang-format on

} // namespace

const Weights& weightsFor(Aim aim)
{
    switch (aim) {
    case Aim::Survive:
        return survive;
    case Aim::StackCleanly:
        return stackCleanly;
    case Aim::Dig:
        return dig;
    case Aim::Attack:
        break;
    }
    return attack;
}

} // namespace fangkuai::bot
