#pragma once

#include "ai/exercises/Demonstration.h"
#include "ai/exercises/Tactic.h"
#include "play/training/SolutionFinder.h"
#include "play/training/TrainingBoard.h"

namespace fangkuai {

/// `ExerciseRunner` runs one exercise: it judges each move, gives hints, and demonstrates the solution.
class ExerciseRunner : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Playing, Solved, Failed, Showing, Shown };
    Q_ENUM(State)
    /// Each level of hint includes those before it.
    enum class Hint : std::uint8_t { None, Idea, Place, Keys };
    enum class Help : std::uint8_t { None, Hinted, Shown };

    ExerciseRunner(const Preferences& preferences, const Clock& clock, QObject* parent = nullptr);

    void start(const exercises::Exercise& exercise);
    void stop();
    void retry();
    /// Takes back the latest piece, or the use of the hold after it.
    void undo();
    /// Raises the hint by one level. Hints of the place and the keys last only for the piece in play.
    void giveHint();
    /// Demonstrates a solution from the current position if one is known, and otherwise from the start.
    void show();
    /// Answers that the pieces allow no perfect clear.
    void bailOut();

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool isActive() const { return state_ != State::Idle; }
    [[nodiscard]] const exercises::Attempt& attempt() const { return attempt_; }
    [[nodiscard]] Hint hint() const { return hint_; }
    /// Returns the greatest help that the player has taken since start().
    [[nodiscard]] Help help() const { return help_; }
    [[nodiscard]] bool isHinting() const { return state_ == State::Playing && hint_ != Hint::None; }
    [[nodiscard]] bool offersHint() const { return state_ == State::Playing && hint_ != Hint::Keys; }
    [[nodiscard]] bool offersUndo() const;
    [[nodiscard]] bool offersBailOut() const { return state_ == State::Playing && attempt_.offersBailOut(); }
    /// Returns for how long the player has been at this attempt. It stands still once that is over.
    [[nodiscard]] Duration timeTaken() const { return timeTaken_; }

    /// Returns a solution from the start. It begins with the player's own pieces, if one is known that does.
    [[nodiscard]] Solution solution() const;
    /// Returns the next placement of a solution, if one is known.
    [[nodiscard]] std::optional<Placement> nextPlacement() const;
    /// Returns the idea of the rest of that solution, if it has one.
    [[nodiscard]] std::optional<exercises::Idea> idea() const;
    /// Whether the search for a solution from the current position has given up.
    [[nodiscard]] bool hasNoKnownSolution() const;
    /// Returns the keys that lead to nextPlacement().
    [[nodiscard]] std::vector<KeyUse> nextKeys() const;
    /// Returns the key that is being demonstrated or hinted at. With \a unasked, it acts as if Hint::Keys were given.
    [[nodiscard]] std::optional<Action> keyToPointOut(bool unasked = false) const;

    [[nodiscard]] const GameEngine& engine() const { return board_.engine(); }
    [[nodiscard]] const Game& game() const { return board_.game(); }
    TrainingBoard& board() { return board_; }

signals:
    void stateChanged(fangkuai::ExerciseRunner::State state);
    /// The attempt has just been solved, or has just failed.
    void judged(bool passed);
    /// A hint was given, or a demonstration began.
    void helped();
    /// The attempt, the hint or the known solution has changed.
    void changed();

private:
    void begin();
    void enter(State state);
    void noteHelp(Help help);
    void follow(const Event& event);
    void advance();
    void judge();
    void fail(exercises::Fault fault);
    [[nodiscard]] bool isMoving() const { return state_ == State::Playing || state_ == State::Showing; }
    [[nodiscard]] bool hasHeld() const;

    TrainingBoard board_;
    SolutionFinder solutionFinder_;
    State state_ = State::Idle;
    exercises::Attempt attempt_{exercises::Exercise()};
    Duration timeTaken_{};
    Hint hint_ = Hint::None;
    Help help_ = Help::None;
    std::optional<exercises::Demonstration> demonstration_;
};

} // namespace fangkuai
