#pragma once

#include "ai/exercises/Attempt.h"
#include "base/Worker.h"

namespace fangkuai {

/// Keeps a way to finish an exercise from wherever the player has got to, or proves that none is left.
class SolutionFinder : public QObject {
    Q_OBJECT

public:
    explicit SolutionFinder(QObject* parent = nullptr);

    void start(Solution line);
    /// After the latest lock of \a attempt.
    void followLock(const exercises::Attempt& attempt);
    /// The piece in play has come out of the hold, and so must be played.
    void followHold(const exercises::Attempt& attempt, const Game& game);
    void followUndo(const exercises::Attempt& attempt) { search(attempt, attempt.supply()); }

    /// Empty while it searches, and if it has found none.
    [[nodiscard]] const Solution& line() const { return line_; }
    [[nodiscard]] bool isSearching() const { return isSearching_; }

signals:
    /// A search has ended, and not in a dead end.
    void searched();
    void deadEnd();

private:
    void search(const exercises::Attempt& attempt, const solver::Supply& supply);

    Solution line_;
    bool isSearching_ = false;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
