#pragma once

#include "bench/tour/Inputs.h"
#include "bench/tour/Stopwatch.h"

#include <QMap>

namespace fangkuai::bench {

/// Runs each command of fangkuai-cli that reads an input, and returns the processor times by the commands' names.
QMap<QString, FractionalMillis> timeCommands(const Inputs& inputs);

} // namespace fangkuai::bench
