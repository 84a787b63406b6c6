#pragma once

#include <cstdint>

namespace fangkuai::cli {

/// The two programs are the same code but for this choice, so an installer compresses the second to almost nothing.
enum class Program : std::uint8_t {
    Commands, ///< fangkuai-cli
    Bot,      ///< fangkuai-tbp, which is `fangkuai-cli tbp` for front ends that start a bot by a bare path.
};

/// Returns the exit status.
int run(Program program, int argc, char** argv);

} // namespace fangkuai::cli
