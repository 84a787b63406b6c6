#pragma once

#include "play/training/Assignment.h"
#include "play/training/ExerciseRunner.h"

namespace fangkuai {

class ProgressStore;

/// Sets the exercise runner the exercises of an assignment, and notes in the progress store how they went.
class AssignmentRunner : public QObject {
    Q_OBJECT

public:
    /// At this fluency an opener's outlines are gone.
    static constexpr int fullFluency = 5;

    /// The exercise at hand, with the assignment and the puzzle or drill that it was made from.
    struct CurrentExercise {
        Assignment assignment{};
        exercises::Exercise exercise{};
        std::optional<exercises::PuzzleId> puzzle{};
        std::optional<exercises::Drill> drill{};
        /// As it was when the exercise began; 0 for all but openers.
        int fluency = 0;
    };

    AssignmentRunner(const Preferences& preferences, ProgressStore& progressStore, const Clock& clock,
                     QObject* parent = nullptr);

    /// Its first exercise is made on a worker, and began() follows.
    void begin(const Assignment& assignment);
    void stop();
    /// Files the time if \a match is the race of today or yesterday, run to its end.
    void noteGame(const Match& match);

    [[nodiscard]] const CurrentExercise& sheet() const { return sheet_; }
    /// What comes after the exercise at hand, if anything does.
    [[nodiscard]] std::optional<Assignment> following() const;
    /// What solving a lesson now is worth.
    [[nodiscard]] int stars() const;
    /// None until the puzzle at hand has been rated.
    [[nodiscard]] std::optional<int> ratingChange() const { return ratingChange_; }
    /// Whether the opener at hand is known better than when it began.
    [[nodiscard]] bool hasGrownFluent() const;

    ExerciseRunner& exerciseRunner() { return exerciseRunner_; }
    [[nodiscard]] const ExerciseRunner& exerciseRunner() const { return exerciseRunner_; }

signals:
    void began();

private:
    [[nodiscard]] exercises::PuzzleId pickPuzzle(assignments::Puzzles wanted) const;
    void followState(ExerciseRunner::State state);
    void noteFirstTry(bool solved);
    void noteSolved();

    ProgressStore& progressStore_;
    const Clock& clock_;
    ExerciseRunner exerciseRunner_;
    CurrentExercise sheet_;
    bool isFirstTry_ = false;
    std::optional<int> ratingChange_;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
