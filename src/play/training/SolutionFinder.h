#pragma once

#include "ai/exercises/Attempt.h"
#include "base/Worker.h"

namespace fangkuai {

/// `SolutionFinder` keeps a solution of an exercise up to date as the player moves, or proves that none is left.
class SolutionFinder : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void start(Solution solution);
    /// Updates the solution after the latest piece of \a attempt has locked.
    void followLock(const exercises::Attempt& attempt);
    /// Updates the solution after a hold, which leaves the player no choice but the piece in play.
    void followHold(const exercises::Attempt& attempt, const Game& game);
    void followUndo(const exercises::Attempt& attempt) { search(attempt, attempt.supply()); }

    /// Returns the rest of the solution, which is empty during a search and if none was found.
    [[nodiscard]] const Solution& solution() const { return solution_; }
    [[nodiscard]] bool isSearching() const { return isSearching_; }

signals:
    /// A search has found a solution of this \a way of the exercise, or has given up without proving that it has none.
    void searched(std::size_t way);
    void deadEnd();

private:
    void search(const exercises::Attempt& attempt, const solver::Supply& supply);

    Solution solution_;
    bool isSearching_ = false;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
