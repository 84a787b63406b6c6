#pragma once

#include "base/Thinker.h"
#include "ai/exercises/Attempt.h"

namespace fangkuai {

/// Keeps a way to finish an exercise from wherever the player has got to, or proves that none is left.
class WayFinder : public QObject {
    Q_OBJECT

public:
    explicit WayFinder(QObject* parent = nullptr);

    void start(solver::Line line);
    /// After the latest lock of \a attempt.
    void followLock(const learn::Attempt& attempt);
    /// The piece in play has come out of the hold, and so must be played.
    void followHold(const learn::Attempt& attempt, const Game& game);
    void followUndo(const learn::Attempt& attempt) { search(attempt, attempt.supply()); }

    /// Empty while it searches, and if it has found none.
    [[nodiscard]] const solver::Line& line() const { return line_; }
    [[nodiscard]] bool isSearching() const { return isSearching_; }

signals:
    /// A search has ended, and not in a dead end.
    void searched();
    void deadEnd();

private:
    void search(const learn::Attempt& attempt, const solver::Supply& supply);

    solver::Line line_;
    bool isSearching_ = false;
    Thinker thinker_{this};
};

} // namespace fangkuai
