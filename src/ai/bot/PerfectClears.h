#pragma once

#include "ai/bot/Search.h"

// A beam drops most perfect clears on the way, since their first moves look untidy. These ask the exact solver, with a
// limit on its positions, so that the same question always gets the same answer, and soon.
namespace fangkuai::bot {

/// The shortest line to a perfect clear with the pieces in sight. It is empty if there is none, if \a aim gains nothing
/// by one, if garbage waits to spoil it, or when stopped. Only its first move is sure to be in reach under gravity.
/// For Aim::Score it has four moves at most: whether a longer one pays is left to the Search.
std::vector<Plan> perfectClearInSight(const Position& position, Aim aim, const std::stop_token& stop = {});

/// The same for lines that begin with \a first and have up to \a mostMoves in all.
std::vector<Plan> perfectClearAfter(const Position& position, const Plan& first, std::size_t mostMoves,
                                    const std::stop_token& stop = {});

/// Those of the \a candidates that begin a shortest line to a perfect clear; all of them if none is in sight.
std::vector<Candidate> narrowedToPerfectClears(std::vector<Candidate> candidates, const Position& position, Aim aim,
                                               const std::stop_token& stop = {});

} // namespace fangkuai::bot
