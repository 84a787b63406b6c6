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

    /// A lock after the end is passed over.
    void note(const Lock& lock);
    /// For what only others can see.
    void fail(Fault fault);
    /// As it was after so many \a pieces, none of which had ended it.
    [[nodiscard]] Attempt takenBackTo(int pieces) const;

    [[nodiscard]] const Exercise& exercise() const { return exercise_; }
    [[nodiscard]] const TaskProgress& standing() const { return progress_; }
    /// The last, once all are done.
    [[nodiscard]] const Task& taskAtHand() const;
    /// None unless the task at hand is a Build.
    [[nodiscard]] std::vector<tasks::Build::Outline> openOutlines() const;
    /// As it was at the start of this turn.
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
