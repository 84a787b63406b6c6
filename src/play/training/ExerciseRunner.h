#pragma once

#include "ai/exercises/Demonstration.h"
#include "play/training/SolutionFinder.h"
#include "play/training/TrainingBoard.h"

namespace fangkuai {

/// Runs one exercise: judges each move, gives hints, and shows how.
class ExerciseRunner : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Playing, Solved, Failed, Showing, Shown };
    Q_ENUM(State)
    /// Each step adds to those before it.
    enum class Hint : std::uint8_t { None, Idea, Place, Keys };
    enum class Help : std::uint8_t { None, Hinted, Shown };

    ExerciseRunner(const Preferences& preferences, const Clock& clock, QObject* parent = nullptr);

    void start(const exercises::Exercise& exercise);
    void stop();
    void retry();
    /// Takes back the latest piece, or the use of the hold after it.
    void undo();
    /// One step further. The place and the keys are for the piece in play only.
    void giveHint();
    /// From where the player is, if a way is known, and else from the start.
    void show();

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool isActive() const { return state_ != State::Idle; }
    [[nodiscard]] const exercises::Attempt& attempt() const { return attempt_; }
    [[nodiscard]] Hint hint() const { return hint_; }
    /// The most that was taken since start().
    [[nodiscard]] Help help() const { return help_; }
    [[nodiscard]] bool offersHint() const { return state_ == State::Playing && hint_ != Hint::Keys; }
    [[nodiscard]] bool offersUndo() const;

    /// On a way to the end, if one is known.
    [[nodiscard]] std::optional<Placement> nextPlacement() const;
    /// The search for a way has given up.
    [[nodiscard]] bool isAtALoss() const;
    /// For nextPlacement().
    [[nodiscard]] std::vector<KeyUse> nextKeys() const;
    /// The key that is being shown or hinted at. If \a unasked, as if that hint had been taken.
    [[nodiscard]] std::optional<Action> keyToPointOut(bool unasked = false) const;

    [[nodiscard]] const GameEngine& engine() const { return board_.engine(); }
    TrainingBoard& board() { return board_; }

signals:
    void stateChanged(fangkuai::ExerciseRunner::State state);
    /// The attempt has just been solved, or has just failed.
    void judged(bool passed);
    /// A hint was given, or the way was shown.
    void helped();
    /// Of the attempt, the hint or the way.
    void changed();

private:
    void begin();
    void enter(State state);
    void noteHelp(Help help);
    void follow(const Event& event);
    void advance();
    void fail(exercises::Fault fault);
    [[nodiscard]] bool isMoving() const { return state_ == State::Playing || state_ == State::Showing; }
    [[nodiscard]] bool hasHeld() const;
    [[nodiscard]] const Game& game() const { return board_.game(); }

    TrainingBoard board_;
    SolutionFinder solutionFinder_;
    State state_ = State::Idle;
    exercises::Attempt attempt_{exercises::Exercise()};
    Hint hint_ = Hint::None;
    Help help_ = Help::None;
    std::optional<exercises::Demonstration> demonstration_;
};

} // namespace fangkuai
