#pragma once

#include "ai/moves/Plan.h"
#include "base/Worker.h"
#include "play/practice/Practice.h"

namespace fangkuai {

/// Looks for a perfect clear from the position in Practice, and keeps its place in it as the player plays along.
class PerfectClearGuide : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Idle,
        Searching,
        NoneFound,
        Guiding,
        Astray, ///< The player's last move was not the solution's.
        Done,
    };

    /// How many rows a perfect clear fills, and with how many pieces.
    struct ClearSize {
        int rows = 0;
        int pieces = 0;
    };

    /// What was searched.
    struct Question {
        /// With only the pieces that the player knows.
        StartingPosition position;
        bool canHold = true;

        /// The most rows that there are enough pieces to fill exactly, if there are any such.
        [[nodiscard]] std::optional<ClearSize> largestClear() const;
        /// The fewest that could fill the rows of the stack exactly; none if no number could.
        [[nodiscard]] std::optional<int> piecesNeeded() const;

        friend bool operator==(const Question&, const Question&) = default;
    };

    PerfectClearGuide(const GameEngine& engine, Practice& practice, QObject* parent = nullptr);

    /// Clears any full rows first, as an edit that can be undone.
    void find();
    /// Makes piecesToLookAhead() of the coming pieces known, and searches with them.
    void findFurtherAhead();
    /// Ends the search, or puts its answer away.
    void dismiss();
    /// Plays the step that is shown.
    void forward();
    /// Takes back the last step, or the move that went astray.
    void back();

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const Question& question() const { return question_; }
    /// After a search has found none: enough pieces for more rows, if more rows can be searched.
    [[nodiscard]] std::optional<int> piecesToLookAhead() const;
    /// Empty until one is found.
    [[nodiscard]] const Solution& solution() const { return solution_; }
    /// How many of its pieces have been placed.
    [[nodiscard]] int stepsDone() const { return stepsDone_; }
    /// None unless it is guiding.
    [[nodiscard]] std::optional<Plan> nextStep() const { return nextStep_; }

signals:
    void changed();

private:
    [[nodiscard]] const Game& game() const { return engine_.match().game(); }
    [[nodiscard]] Question presentQuestion() const;
    [[nodiscard]] bool isAtStep(int step) const;
    void adopt(const std::optional<Solution>& found);
    void standAt(int step);
    void follow();
    void followEdit();
    void restartTurn();

    const GameEngine& engine_;
    Practice& practice_;
    State state_ = State::Idle;
    Question question_;
    Solution solution_;
    /// The game's count of placed pieces before the first step.
    int piecesBefore_ = 0;
    int stepsDone_ = 0;
    std::optional<Plan> nextStep_;
    /// The game is passing through positions that the player did not ask for.
    bool restartingTurn_ = false;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
