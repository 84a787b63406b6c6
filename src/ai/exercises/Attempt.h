#pragma once

#include "ai/exercises/Exercise.h"
#include "ai/exercises/TaskProgress.h"
#include "ai/solver/Supply.h"
#include "game/core/Event.h"

namespace fangkuai::exercises {

/// One try at an exercise, judged lock by lock. A dead end takes a search to see, and is left to prove().
class Attempt {
public:
    explicit Attempt(Exercise exercise);

    /// Judges \a lock. It is ignored if the attempt is over.
    void note(const Lock& lock);
    /// Ends the attempt for a \a fault that it cannot see by itself.
    void fail(Fault fault);
    /// Returns the attempt as it was after that many \a pieces, none of which had ended it.
    [[nodiscard]] Attempt takenBackTo(int pieces) const;

    [[nodiscard]] const Exercise& exercise() const { return exercise_; }
    [[nodiscard]] const TaskProgress& progress() const { return progress_; }
    /// Returns the current task, or the last one once all are done.
    [[nodiscard]] const Task& taskAtHand() const;
    /// Returns the outlines that are still empty. There are none unless the current task is a Build.
    [[nodiscard]] std::vector<tasks::Build::Outline> openOutlines() const;
    /// Returns the pieces that were left at the start of this turn.
    [[nodiscard]] const solver::Supply& supply() const { return supply_; }
    [[nodiscard]] const Solution& played() const { return played_; }
    [[nodiscard]] bool isSolved() const { return progress_.hasDone(exercise_.tasks) && !fault(); }
    [[nodiscard]] std::optional<Fault> fault() const { return progress_.fault; }
    [[nodiscard]] bool isOver() const { return isSolved() || fault(); }

private:
    Exercise exercise_;
    TaskProgress progress_;
    solver::Supply supply_;
    Solution played_;
};

} // namespace fangkuai::exercises
