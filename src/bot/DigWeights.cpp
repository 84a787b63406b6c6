#include "bot/Weights.h"
namespace fangkuai::bot {
const Weights digWeights{.height = -20,
                         .hole = -60,
                         .rowWithHoles = -100,
                         .roof = -60,
                         .openHole = 30,
                         .cover = -10,
                         .step = -15,
                         .stepSquared = -2,
                         .pit = -20,
                         .wellDepth = -5,
                         .wellStep = -5,
                         .garbageCover = {-60, -50, -25},
                         .garbageWork = {-20, -10}};
}
