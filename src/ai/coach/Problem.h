#pragma once

#include "ai/moves/Turn.h"
#include "game/core/Setup.h"

namespace fangkuai::coach {

/// A Turn from a played game, in a form that can be stored. It has all that is needed to judge any move.
struct Problem {
    /// A queue has the piece in play and up to six more.
    static constexpr std::size_t longestQueue = 7;

    GameKind kind = GameKind::Marathon;
    int level = 1;
    Board board{};
    /// The piece in play, and then those that came after it.
    std::vector<Dealt> queue{};
    /// How many pieces of the queue the player could see, which is at least 1. A move is judged on these alone.
    int seen = 1;
    std::optional<PieceType> heldPiece{};
    Chain chain{};
    int waitingGarbage = 0;
    /// These two are set only where they are not the game's own. See Setup::rules and Setup::judgedAs().
    std::optional<RuleSet> chosenRules{};
    std::optional<GameKind> likeGame{};

    /// Returns a problem that has only the game and the rules of \a setup filled in.
    static Problem in(const Setup& setup);

    [[nodiscard]] RuleSet ruleSet() const { return chosenRules.value_or(infoOf(kind).rules); }
    [[nodiscard]] const Rules& rules() const { return *ruleSet(); }
    [[nodiscard]] GameKind judgedAs() const { return likeGame.value_or(kind); }
    [[nodiscard]] Aim aim() const { return infoOf(judgedAs()).aim; }
    /// Keeps of \a played only what matters under the rules, so that problems which play alike are equal.
    void setChain(const Chain& played);
    /// Whether the problem could arise in a game. The rest of the coach requires that.
    [[nodiscard]] bool isValid() const;
    /// Returns the turn with its whole queue, including the pieces that the player could not see.
    [[nodiscard]] Turn turn() const;
    /// Returns what the player saw at the start of the turn.
    [[nodiscard]] Position position() const;
    /// Returns where the piece of this \a type appears, whether it is in play or comes from the hold.
    [[nodiscard]] Piece startOf(PieceType type) const;
    /// Whether the stack and the waiting garbage fill at most half of the board.
    [[nodiscard]] bool isSafe() const { return 2 * (board.stackHeight() + waitingGarbage) <= rules().visibleRows; }
    /// Whether they fill more than two thirds of it.
    [[nodiscard]] bool isInDanger() const
    {
        return 3 * (board.stackHeight() + waitingGarbage) > 2 * rules().visibleRows;
    }
    /// Returns the problem with left and right swapped.
    [[nodiscard]] Problem mirrorImage() const;
    /// Returns the mirror image, or nothing if the rules or good play favour one side.
    [[nodiscard]] std::optional<Problem> mirrored() const;

    friend bool operator==(const Problem&, const Problem&) = default;
};

} // namespace fangkuai::coach
