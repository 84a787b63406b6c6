#pragma once

#include "ai/solver/Question.h"

#include <stop_token>

namespace fangkuai::solver {

/// Returns the starts that have a perfect clear, or nothing when stopped. A large question is shared among as many
/// \a threads, which together take no more memory than one.
std::optional<QueueSet> findSolvedStarts(const Question& question, unsigned threads, const std::stop_token& stop = {},
                                         const ProgressReport& report = {});

/// Returns the same, or nothing if it would take more than \a positions to tell. It works on one thread, so that it
/// ends alike on every computer.
std::optional<QueueSet> findSolvedStartsWithin(const Question& question, std::int64_t positions);

} // namespace fangkuai::solver
