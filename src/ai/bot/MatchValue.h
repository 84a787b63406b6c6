#pragma once

#include "ai/bot/BoardState.h"
#include "ai/bot/InputList.h"
#include "ai/bot/Network.h"

// What a state is worth in a match by Modern's rules: the rewards to come, less the risk of topping out.
namespace fangkuai::bot {

/// Its output is the value, in multiples of matchValueUnit.
using MatchNetwork = Network<NetworkShape{.rowCount = 1843, .width = 64, .hiddenUnits = 16, .outputCount = 1}>;
inline constexpr int matchValueUnit = 2048;
extern const MatchNetwork matchNetwork;

using MatchInputs = InputList<80>;
/// The \a queue has the pieces that are known to follow. Any change here calls for training the network again.
MatchInputs matchInputsOf(const BoardState& state, std::span<const Dealt> queue);

int matchValueOf(const BoardState& state, std::span<const Dealt> queue, const MatchNetwork& network);

} // namespace fangkuai::bot
