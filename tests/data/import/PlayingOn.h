#pragma once

#include "data/import/Transcript.h"

namespace fangkuai::test {

/// Plays on from \a turn in Practice by making the recorded placements with our keys. Returns for how many turns the
/// board, the pieces and the hold were the recorded ones.
std::size_t turnsThatRepeat(const Transcript& transcript, std::size_t turn);

} // namespace fangkuai::test
