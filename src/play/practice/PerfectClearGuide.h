#pragma once

#include "ai/moves/Plan.h"
#include "base/Worker.h"
#include "play/practice/Practice.h"

namespace fangkuai {

/// Looks for a perfect clear from the position in Practice, and tracks the player's progress through the solution.
class PerfectClearGuide : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Idle,
        Searching,
        NoneFound,
        Guiding,
        OffSolution, ///< The player's last move was not the solution's.
        Done,
    };

    /// Says how many rows a perfect clear fills, and with how many pieces.
    struct ClearSize {
        int rows = 0;
        int pieces = 0;
    };

    /// Holds the input of a search.
    struct Question {
        /// The queue of this position has only the pieces that the player knows.
        StartingPosition position;
        bool canHold = true;

        /// Returns the largest clear whose rows the known pieces suffice to fill exactly, if there is one.
        [[nodiscard]] std::optional<ClearSize> largestClear() const;
        /// Returns the fewest pieces that could fill the rows of the stack exactly, or nothing if no number could.
        [[nodiscard]] std::optional<int> piecesNeeded() const;

        friend bool operator==(const Question&, const Question&) = default;
    };

    PerfectClearGuide(const GameEngine& engine, Practice& practice, QObject* parent = nullptr);

    /// Starts a search. Any full rows are cleared first, as an edit that can be undone.
    void find();
    /// Reveals as many of the coming pieces as piecesToLookAhead() says, and searches with them.
    void findFurtherAhead();
    /// Sets up \a position, and plays \a solution from it step by step until the player makes a move or takes a step.
    void demonstrate(const StartingPosition& position, const Solution& solution);
    /// Cancels the search, or discards its result.
    void dismiss();
    /// Plays the step that is shown.
    void forward();
    /// Takes back the last step, or the move that departed from the solution.
    void back();

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const Question& question() const { return question_; }
    /// After a search has found nothing, returns how many pieces a clear of more rows needs, if one can be searched
    /// for.
    [[nodiscard]] std::optional<int> piecesToLookAhead() const;
    /// Returns the solution, which is empty until a search has found one.
    [[nodiscard]] const Solution& solution() const { return solution_; }
    /// Returns how many pieces of the solution have been placed.
    [[nodiscard]] int stepsDone() const { return stepsDone_; }
    /// Returns nothing unless the state is State::Guiding.
    [[nodiscard]] std::optional<Plan> nextStep() const { return nextStep_; }

signals:
    void changed();

private:
    [[nodiscard]] const Game& game() const { return engine_.match().game(); }
    [[nodiscard]] Question currentQuestion() const;
    [[nodiscard]] bool isAtStep(int step) const;
    void finishSearch(const std::optional<Solution>& found);
    void setCurrentStep(int step);
    void follow();
    void followEdit();
    void playStepIfDue();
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
    /// The game's time at which a demonstration plays its next step. It is empty unless one is going on.
    std::optional<Duration> stepDueAt_;
    /// Whether restartTurn() is running, during which the game passes through positions that must be ignored.
    bool restartingTurn_ = false;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
