#pragma once

#include "ai/exercises/Drill.h"
#include "ai/exercises/Technique.h"
#include "play/training/Assignment.h"
#include "play/training/ExerciseRunner.h"
#include "play/training/OpenerLibrary.h"

namespace fangkuai {

class ProgressStore;

/// `AssignmentRunner` feeds an assignment's exercises to its `ExerciseRunner`, and stores the player's progress.
class AssignmentRunner : public QObject {
    Q_OBJECT

public:
    /// This holds the current exercise, with the assignment and the puzzle or drill that it was made from.
    struct CurrentExercise {
        Assignment assignment{};
        exercises::Exercise exercise{};
        std::optional<exercises::PuzzleId> puzzle{};
        std::optional<exercises::Drill> drill{};
        /// The openers that the drill was made for.
        OpenerLibrary::Pages openers{};
        /// Whether the drill must be built from memory.
        bool hidesShape = false;
        /// The player's fluency in the opener when the exercise began, or 0 if it is no opener.
        int fluency = 0;
        /// What the player must learn before they get the harder puzzles that their rating calls for.
        std::optional<exercises::Technique> lacking{};
        /// The puzzles from which the player came to this lesson, and to which it leads back.
        std::optional<Assignment> returnsTo{};
        /// On the journey, the lesson after which the player returns to the scroll.
        std::optional<assignments::Lesson> stopsAt{};
    };

    AssignmentRunner(const Preferences& preferences, ProgressStore& progressStore, const Clock& clock,
                     QObject* parent = nullptr);

    /// Makes the assignment's next exercise on a worker, starts it, and then emits began().
    void begin(const Assignment& assignment, const std::optional<Assignment>& returnsTo = {});
    /// Begins the lessons from \a first to \a last, which lie on the path of the journey.
    void beginStretch(assignments::Lesson first, assignments::Lesson last);
    /// Begins following(), which must exist.
    void goOn();
    void stop();
    /// Records what the player showed in \a match, and its time if it completed today's or yesterday's race.
    void noteGame(const Match& match);

    [[nodiscard]] const CurrentExercise& current() const { return current_; }
    /// Returns the assignment that comes after the current exercise, if there is one.
    [[nodiscard]] std::optional<Assignment> following() const;
    /// Returns how many stars the lesson earns if it is solved now.
    [[nodiscard]] int stars() const;
    /// Returns the points of rating won or lost, or nothing until the current puzzle has been rated.
    [[nodiscard]] std::optional<int> ratingChange() const { return ratingChange_; }
    /// Whether the current lesson is solved, no other of its chapter is missing, and it is the last or was missing.
    [[nodiscard]] bool hasEndedChapter() const { return hasEndedChapter_; }
    /// Returns by how much the player's fluency in the current opener has risen since the exercise began.
    [[nodiscard]] int fluencyChange() const;

    ExerciseRunner& exerciseRunner() { return exerciseRunner_; }
    [[nodiscard]] const ExerciseRunner& exerciseRunner() const { return exerciseRunner_; }

signals:
    void began();
    /// No bags were found for the opener that was asked for, or it has been removed.
    void couldNotDeal();

private:
    void prepare(CurrentExercise next);
    /// Adds the exercise to \a next, unless it cannot be made. This runs on the worker.
    static void addExercise(CurrentExercise& next, const exercises::Techniques& known, std::uint64_t seed,
                            const std::stop_token& stop);
    void pickOpeners(CurrentExercise& next) const;
    [[nodiscard]] std::optional<assignments::SecondClear> secondClear() const;
    [[nodiscard]] CurrentExercise pickPuzzle(assignments::Puzzles wanted) const;
    void noteShown(const exercises::Techniques& techniques);
    void followState(ExerciseRunner::State state);
    void noteFirstTry(bool solved);
    void noteFluency(const QString& id, bool solved);
    void noteSolved();

    ProgressStore& progressStore_;
    const Clock& clock_;
    ExerciseRunner exerciseRunner_;
    CurrentExercise current_;
    bool isFirstTry_ = false;
    bool hasEndedChapter_ = false;
    std::optional<int> ratingChange_;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
