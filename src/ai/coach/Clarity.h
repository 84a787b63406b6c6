#pragma once

#include "ai/coach/Advice.h"

#include <stop_token>

// A search may prefer a move for reasons that no person could have seen. These checks ask what a teacher would.
namespace fangkuai::coach {

/// Whether the advice of \a fault may be asked of a player of that \a proficiency: it needs no twist that they have not
/// shown, and does not end a long back-to-back that they were keeping on a safe stack.
bool isFairToAsk(const Problem& problem, const Explanation& fault, Proficiency proficiency);

/// Whether anyone who sees both moves would choose the advised one: it is simple, nothing speaks for the played move,
/// and either the harm is plain or the \a loss is great. The result means nothing when stopped.
bool isClearCut(const Problem& problem, const Explanation& fault, int loss, Proficiency proficiency,
                const std::stop_token& stop = {});

} // namespace fangkuai::coach
