#pragma once

#include "ai/exercises/Exercise.h"
#include "ai/exercises/TaskProgress.h"
#include "ai/solver/Supply.h"
#include "game/core/Event.h"

namespace fangkuai::exercises {

/// One try at an exercise, judged lock by lock. A dead end takes a search to see, and is left to prove().
///
/// Every way to do the exercise is judged at once. The attempt follows one of them, and turns to another when the
/// player does.
class Attempt {
public:
    explicit Attempt(Exercise exercise);

    /// Judges \a lock. It is ignored if the attempt is over.
    void note(const Lock& lock);
    /// Ends the attempt for a \a fault that it cannot see by itself.
    void fail(Fault fault);
    /// Answers that no perfect clear can be made, which solves the attempt or fails it.
    void bailOut();
    /// Follows \a way, which is one of openWays(). It is ignored if the attempt is over.
    void follow(std::size_t way);
    /// Returns the attempt as it was after that many \a pieces, none of which had ended it.
    [[nodiscard]] Attempt takenBackTo(int pieces) const;

    [[nodiscard]] const Exercise& exercise() const { return exercise_; }
    /// Returns the way that is followed, to which tasks() and progress() belong.
    [[nodiscard]] std::size_t way() const { return way_; }
    [[nodiscard]] const std::vector<Task>& tasks() const { return exercise_.tasksOf(way_); }
    [[nodiscard]] const TaskProgress& progress() const { return progressOf(way_); }
    [[nodiscard]] const TaskProgress& progressOf(std::size_t way) const { return progressByWay_[way]; }
    /// Returns the ways that all pieces so far have kept to, beginning with the one that is followed.
    [[nodiscard]] std::vector<std::size_t> openWays() const;
    [[nodiscard]] bool offersBailOut() const;
    /// Whether to bail out is the right answer now.
    [[nodiscard]] bool mustBailOut() const;
    /// Returns the current task, or the last one once all are done.
    [[nodiscard]] const Task& taskAtHand() const;
    /// Returns the outlines that lack their piece. There are none unless the current task is a Build.
    [[nodiscard]] std::vector<tasks::Build::Outline> openOutlines() const;
    /// Returns the pieces that were left at the start of this turn.
    [[nodiscard]] const solver::Supply& supply() const { return supply_; }
    [[nodiscard]] const Solution& played() const { return played_; }
    [[nodiscard]] bool isSolved() const { return progress().hasDone(tasks()) && !fault(); }
    [[nodiscard]] std::optional<Fault> fault() const { return progress().fault; }
    [[nodiscard]] bool isOver() const { return isSolved() || fault(); }

private:
    /// Returns an open way on which a task of this type has just come up.
    template <class Wanted>
    [[nodiscard]] std::optional<std::size_t> wayAtStartOf() const;

    Exercise exercise_;
    std::vector<TaskProgress> progressByWay_;
    std::size_t way_ = 0;
    solver::Supply supply_;
    Solution played_;
};

} // namespace fangkuai::exercises
