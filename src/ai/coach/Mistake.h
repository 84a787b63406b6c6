#pragma once

#include "ai/coach/Cost.h"
#include "ai/coach/Defeat.h"
#include "ai/coach/Summary.h"

namespace fangkuai::coach {

/// A move that was clearly worse than one that the player could have found, or that they meant.
struct Mistake : Explanation {
    /// Pieces count from 1, through all rounds.
    int pieceNumber = 0;
    /// The time to pass to Playthrough::takeOver() to play the piece again.
    Millis appearedAt{};
    Problem problem{};
    /// The loss has the same scale as Ruling::loss.
    int loss = 0;
    Cost cost{};
    /// The standard by which the move was judged, and by which another try must be.
    Proficiency proficiency = Proficiency::Beginner;
    /// Whether it is a misjudgement that fails on the mirrored problem too, if there is one.
    bool isCertain = false;
    /// Whether anyone who sees both moves would choose the advised one.
    bool isClearCut = false;

    [[nodiscard]] Severity severity() const;
    /// Ranks mistakes for showing and retrying. It is the loss, but more if the mistake is clear-cut, and less
    /// if the game was all but lost.
    [[nodiscard]] int lessonValue() const;

    friend bool operator==(const Mistake&, const Mistake&) = default;
};

constexpr std::size_t mostKeyMistakes = 3;

/// Returns the few clear-cut \a mistakes that did most to decide the game, in the order of play.
std::vector<Mistake> keyMistakesAmong(std::span<const Mistake> mistakes, const std::optional<Defeat>& defeat);

} // namespace fangkuai::coach
