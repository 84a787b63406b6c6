#pragma once

#include "replay/Playthrough.h"
#include "storage/HighScores.h"
#include "storage/History.h"
#include "storage/Journal.h"
#include "storage/ReplayStore.h"

#include <memory>

namespace fangkuai {

/// An unfinished game, which no other running copy can take while this lives.
struct SavedGame {
    std::unique_ptr<Journal> journal;
    Playthrough playthrough;
};

/// All that is kept of games, and the order of keeping it that makes a crash at any point harmless.
class Archive : public QObject {
    Q_OBJECT

public:
    /// Besides those of the records.
    static constexpr int replaysKept = 200;

    explicit Archive(const Paths& paths, QObject* parent = nullptr);

    [[nodiscard]] std::unique_ptr<Journal> newJournal() const;
    /// The newest unfinished game that no running copy has. Games that ended just before a crash are filed on the way.
    std::optional<SavedGame> claimSavedGame(const QString& playerName);
    /// Keeps the replay, then the score, then the history, and only then lets go of the journal.
    Result file(const Playthrough& finished, Journal& journal, const QString& playerName);

    /// Of the games that still have their replay, newest first.
    [[nodiscard]] QList<Result> resultsWithReplays() const;

    HighScores& highScores() { return highScores_; }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const ReplayStore& replays() const { return replays_; }

signals:
    void problem(const QString& message);

private:
    void removeStrayLocks() const;
    void setAside(Journal& journal, const Failure& failure);
    Result keep(const Playthrough& finished, Journal& journal, const QString& playerName,
                std::chrono::sys_seconds date);
    void pruneReplays(const QString& latestId);
    void report(const QString& message);
    void reportHeldBack();

    HighScores highScores_;
    History history_;
    ReplayStore replays_;
    ReplayStore savedGames_;
    /// Saved games that the player was told cannot be continued.
    QStringList passedOver_;
    /// While games are being filed, problems wait: each is told once, and no slot runs between the steps.
    std::optional<QStringList> heldBack_;
};

} // namespace fangkuai
