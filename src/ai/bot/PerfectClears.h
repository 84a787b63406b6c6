#pragma once

#include "ai/bot/Search.h"

// A beam search drops most perfect clears on the way, since their first moves look untidy. These functions ask the
// exact solver instead. They limit its positions, so that the same question always gets the same answer, and soon.
namespace fangkuai::bot {

/// Returns the fewest moves that make a perfect clear with the pieces in sight. The list is empty if there are none, if
/// \a aim gains nothing by it, if garbage waits to spoil it, or when stopped. Only the first move is sure to be in
/// reach under gravity. For Aim::Score it has four moves at most, and the Search decides whether a longer one pays.
std::vector<Plan> perfectClearInSight(const Position& position, Aim aim, const std::stop_token& stop = {});

/// Returns up to \a mostMoves moves that begin with \a first and make a perfect clear, or an empty list.
std::vector<Plan> perfectClearAfter(const Position& position, const Plan& first, std::size_t mostMoves,
                                    const std::stop_token& stop = {});

/// Returns the \a candidates that begin a shortest way to a perfect clear, or all of them if none is in sight.
std::vector<Candidate> narrowedToPerfectClears(std::vector<Candidate> candidates, const Position& position, Aim aim,
                                               const std::stop_token& stop = {});

} // namespace fangkuai::bot
