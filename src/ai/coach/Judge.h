#pragma once

#include "ai/coach/Advice.h"
#include "ai/coach/OpenerIndex.h"

#include <stop_token>

namespace fangkuai::coach {

/// The coach's judgement of one move.
struct Ruling {
    /// A move that loses no more than this is as good as the best.
    static constexpr int tolerance = 4;

    /// The loss runs from 0, for the best move, to 100, for one that throws away a sound game.
    int loss = 0;
    /// This is set if the move loses more than the tolerance and the reason can be put in words.
    std::optional<Explanation> fault{};

    [[nodiscard]] bool passes() const { return !fault; }
};

/// Returns the move that locks a piece of this \a type on \a cells, with the best spin up to \a spin. Returns nothing
/// if the rules of \a problem, at its speed, cannot bring the piece there.
std::optional<Plan> planOn(const Problem& problem, PieceType type, const Cells& cells, Spin spin);

/// Judges the \a played move, or returns nothing when stopped. The same question always gets the same answer.
std::optional<Ruling> judge(const Problem& problem, const Plan& played, const OpenerIndex& openers,
                            const std::stop_token& stop = {});

/// Of the moves that are about the best, advises the one that a person would see. That move always passes judge().
/// Returns nothing when stopped, or if no piece can be placed.
std::optional<Advice> advise(const Problem& problem, const std::stop_token& stop = {});

/// Whether a \a fault that judge() found stands up to two more checks: a search with another budget also finds the
/// advised move clearly better, and on the mirrored problem the advised move passes and the played one fails.
bool isCertain(const Problem& problem, const Explanation& fault, const OpenerIndex& openers,
               const std::stop_token& stop = {});

} // namespace fangkuai::coach
