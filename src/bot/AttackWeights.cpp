#include "bot/Weights.h"
namespace fangkuai::bot {
const Weights attackWeights{.backToBack = 200,
                            .heldPiece = {0, 30, 0, 200},
                            .cell = 22,
                            .height = -10,
                            .hole = -50,
                            .rowWithHoles = -180,
                            .roof = -100,
                            .openHole = 80,
                            .cover = -10,
                            .step = -20,
                            .stepSquared = -4,
                            .pit = -40,
                            .readyRows = {0, 20, 40, 60, 80, 80, 80, 80, 80},
                            .slot = {20, 300, 850, 0, 0, 200, 700, 1100}};
}
