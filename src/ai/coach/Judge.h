#pragma once

#include "ai/coach/Cost.h"
#include "ai/coach/OpenerIndex.h"
#include "ai/coach/Slips.h"

#include <stop_token>

namespace fangkuai::coach {

/// The coach's judgement of one move. A loss runs from 0, for the best move, to 100, for one that throws away a sound
/// game.
struct Ruling {
    /// A move that loses no more than this is never a mistake.
    static constexpr int tolerance = 7;

    /// What the move loses against the best that a strong player would find. It is the same at any proficiency, and is
    /// unset if every move loses the game.
    std::optional<int> shortfall = 0;
    /// This is set if the move is clearly worse than one that the player could have found, for a reason that can be put
    /// in words.
    std::optional<Explanation> fault{};
    /// What the move loses against the advised one, if there is a fault.
    int loss = 0;
    /// Only the fault of a recorded move has a cost.
    std::optional<Cost> cost{};

    [[nodiscard]] bool passes() const { return !fault; }
};

/// What the whole of a game shows about one of its moves.
struct Background {
    Proficiency proficiency = Proficiency::Beginner;
    Rhythm usual{};
    /// Whether the move is part of a long set-up that paid off.
    bool isOfSetUp = false;
};

/// Returns the move that locks a piece of this \a type on \a cells, with the best spin up to \a spin. Returns nothing
/// if the rules of \a problem, at its speed, cannot bring the piece there.
std::optional<Plan> planOn(const Problem& problem, PieceType type, const Cells& cells, Spin spin);

/// Judges the \a played move by the position alone, or returns nothing when stopped. The same question always gets the
/// same answer.
std::optional<Ruling> judge(const Problem& problem, const Plan& played, Proficiency proficiency,
                            const OpenerIndex& openers, const std::stop_token& stop = {});
/// Judges a recorded move in the light of its keys and of what followed. That can only excuse a move, or show that it
/// was a slip.
std::optional<Ruling> judge(const Sequel& sequel, const Background& background, const OpenerIndex& openers,
                            const std::stop_token& stop = {});

/// Of the moves that are about the best for a player of that \a proficiency, returns the plainest. It always passes
/// judge(). Returns nothing when stopped, or if no piece can be placed.
std::optional<Plan> hintFor(const Position& position, GameKind game, Proficiency proficiency,
                            const std::stop_token& stop = {});
/// Returns the same move with what comes of it.
std::optional<Advice> advise(const Problem& problem, Proficiency proficiency, const std::stop_token& stop = {});

/// Whether a \a fault that judge() found holds on the mirrored problem too, where the advised move must pass and the
/// played one fail.
bool isCertain(const Problem& problem, const Explanation& fault, Proficiency proficiency, const OpenerIndex& openers,
               const std::stop_token& stop = {});

} // namespace fangkuai::coach
