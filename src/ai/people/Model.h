#pragma once

#include "ai/bot/BeamSearch.h"
#include "ai/people/Inputs.h"

// A model of the move that a person would make, fitted to the matches of real players.
namespace fangkuai::people {

struct Guess {
    Plan plan{};
    /// How much less likely the move is than the first choice. Each 100 make it e times rarer.
    int surprise = 0;
};

/// Returns \a moves from the likeliest down. A hold that brings a piece of the same type counts as no hold.
std::vector<Guess> guessesAmong(std::span<const bot::Candidate> moves, const View& view, Strength strength);

/// Returns every move of \a position, from the likeliest down. A few may have no route.
std::vector<Guess> guessesIn(const Position& position, Strength strength);

/// Returns the surprise of the guess that covers the same cells as \a plan, or 0 if the model does not know that move.
int surpriseAt(const Plan& plan, std::span<const Guess> guesses, const Rules& rules);
/// Returns up to that many of the likeliest moves that have a route, each to another place. If none has, the
/// piece falls where it is.
std::vector<Plan> likeliestMoves(const Position& position, Strength strength, std::size_t most);
inline Plan likeliestMove(const Position& position, Strength strength)
{
    return likeliestMoves(position, strength, 1).front();
}

/// Which moves come to a person's mind.
struct Imagination {
    Strength strength = Strength::Regular;
    /// At most this many moves are considered for each piece, and none that is more surprising than mostSurprise.
    int moves = 3;
    int mostSurprise = 300;
    /// What a surprise of 100 takes from the value of a move, in the evaluation's units.
    int reluctance = 0;
};

/// Returns the \a guesses that come to mind, each biased by how surprising it is.
std::vector<bot::Candidate> comingToMind(std::span<const Guess> guesses, const Imagination& imagination);
/// Returns a shortlist that keeps a search to the moves that come to mind. It and its copies share a memo, so they
/// serve one position on one thread.
bot::Shortlist shortlistOf(const Rules& rules, const Imagination& imagination);

} // namespace fangkuai::people
