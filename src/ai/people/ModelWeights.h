#pragma once

#include "ai/bot/Network.h"

namespace fangkuai::people {

/// Its output is the logarithm of a move's odds, up to a constant.
using ModelWeights = bot::Network<bot::NetworkShape{.rowCount = 1498,
                                                    .width = 32,
                                                    .hiddenUnits = 16,
                                                    .outputCount = 1,
                                                    .rowOne = 64,
                                                    .weightOne = 64,
                                                    .hiddenShift = 0}>;

extern const ModelWeights modelWeights;

} // namespace fangkuai::people
