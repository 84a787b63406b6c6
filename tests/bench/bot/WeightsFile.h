#pragma once

#include "ai/bot/Weights.h"

#include <string>

namespace fangkuai::test {

using FlatWeights = std::array<int, sizeof(bot::Weights) / sizeof(int)>;

/// Returns the index in FlatWeights of \a weight, which is part of \a weights.
std::size_t indexIn(const bot::Weights& weights, const int* weight);

/// Returns a source file that defines \a weights under \a name.
std::string sourceOf(const bot::Weights& weights, const std::string& name);

} // namespace fangkuai::test
