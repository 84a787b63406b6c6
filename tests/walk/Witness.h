#pragma once

#include "window/WindowDriver.h"

namespace fangkuai::test {

/// Watches a window from the outside, and notes each breach of two invariants:
///
/// - The engine's timer is armed exactly while a game runs, game over is signalled once, and no game runs unless its
///   board is in view.
/// - Only what the player did counts as theirs.
class Witness : public QObject {
public:
    explicit Witness(const WindowDriver& driver);

    /// Call it again after each relaunch, which makes a new engine.
    void watch();
    /// Checks the window as it stands after one step, in which the player \a mayHavePlayed or has touched no game key.
    void checkStep(bool mayHavePlayed);
    /// Checks that the files have each finished game once for each player who played it, and for nobody else.
    void checkStorage();

    [[nodiscard]] const QStringList& breaches() const { return breaches_; }
    [[nodiscard]] int gamesFinished() const { return gamesFinished_; }

private:
    struct Played {
        int games = 0;
        qint64 pieces = 0;
    };

    void watchPlayer();
    void noteResult(const Result& result);
    void expect(bool holds, const char* invariant);
    [[nodiscard]] int keysOfThePlayer() const;

    const WindowDriver& driver_;
    QStringList breaches_;
    int gameOvers_ = 0;
    /// None if the game has been replaced or rewound since the last step.
    std::optional<int> keysBefore_;
    /// How many pieces people have locked, by seed and seat. A game keeps its seed when it is continued.
    QMap<std::pair<std::uint64_t, Seat>, int> ownLocks_;
    QSet<QString> rankedIds_;
    QMap<PlayerId, Played> played_;
    int gamesFinished_ = 0;
};

} // namespace fangkuai::test
