#pragma once

#include "ai/coach/Advice.h"
#include "ai/coach/OpenerIndex.h"

#include <stop_token>

namespace fangkuai::coach {

/// What the coach makes of one move.
struct Ruling {
    /// A move that loses no more than this is as good as the best.
    static constexpr int tolerance = 4;

    /// From 0 to 100, for a move that throws away a sound game.
    int loss = 0;
    /// For a move that loses more than the tolerance, if that can be put in words.
    std::optional<Explanation> fault{};

    [[nodiscard]] bool passes() const { return !fault; }
};

/// The move of \a problem's own rules that locks a piece of this \a type on \a cells, with the best spin up to \a spin.
/// None if those rules, at that speed, cannot bring it there.
std::optional<Plan> planOn(const Problem& problem, PieceType type, const Cells& cells, Spin spin);

/// The same question always gets the same answer. None when stopped.
std::optional<Ruling> judge(const Problem& problem, const Plan& played, const OpenerIndex& openers,
                            const std::stop_token& stop = {});

/// Of the moves that are about the best, the one that a person would see. It passes. None when stopped, or if no piece
/// can be placed.
std::optional<Advice> advise(const Problem& problem, const std::stop_token& stop = {});

/// Whether a search of another budget also finds the advised move clearly better than the played one, and whether, on
/// the mirrored problem, the one passes and the other fails. \a fault comes of judge().
bool isCertain(const Problem& problem, const Explanation& fault, const OpenerIndex& openers,
               const std::stop_token& stop = {});

} // namespace fangkuai::coach
