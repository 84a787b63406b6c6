#pragma once

#include "base/Worker.h"
#include "data/storage/Changes.h"
#include "data/storage/ProgressFile.h"
#include "data/storage/SaveWarning.h"

#include <atomic>

namespace fangkuai {

class Match;

/// A player's learning, journey, saved positions and rivalries. A worker reads them, and saves each change at once.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype mostPositions = 500;
    static constexpr int mostCustomGames = 200;

    explicit ProgressStore(const Paths& paths, QObject* parent = nullptr);
    ~ProgressStore() override;

    /// Whether the file has been read. Until then the store answers as for a new player, and a change that is made
    /// meanwhile is applied again to what was read.
    [[nodiscard]] bool isRead() const { return isRead_; }

    [[nodiscard]] const LearningProgress& learning() const { return progress_.learning; }
    /// Applies \a edit now, and later again on the worker's thread to what the file holds by then, since another
    /// running copy may have changed it. So \a edit must capture by value.
    void change(std::function<void(LearningProgress&)> edit);

    [[nodiscard]] const PlayerProgress& progress() const { return progress_; }
    /// These two work as change() does.
    void changeStage(const QString& id, std::function<void(StageRecord&)> edit);
    void changeFeats(std::function<void(Feats&)> edit);

    /// Returns the saved positions, sorted by name.
    [[nodiscard]] const QList<SavedPosition>& positions() const { return progress_.positions; }
    /// Returns null if no position has that name.
    [[nodiscard]] const SavedPosition* positionNamed(const QString& name) const
    {
        return progress_.positionNamed(name);
    }
    /// Saves \a position in place of any that has its name. If another running copy has used the name meanwhile, both
    /// are kept, and a notice says so. Returns false, and does nothing, if the position is invalid or would be one more
    /// than `mostPositions`.
    bool savePosition(const SavedPosition& position);
    void removePosition(const QString& name);

    [[nodiscard]] const QMap<QString, CustomGame>& customGames() const { return progress_.customGames; }
    /// Keeps a game in place of any that has its name. Returns false, and does nothing, if it has no name or would be
    /// one more than `mostCustomGames`.
    bool keepCustomGame(const NamedGame& named);
    void removeCustomGame(const QString& name);

    [[nodiscard]] const Rivalries& rivalries() const { return progress_.rivalries; }
    /// Counts \a match if it had two seats and a winner, and someone at this computer played it all without a hint.
    void noteMatch(const Match& match);
    void renameRival(const QString& before, const QString& after);

    /// Returns the changes that the latest attempt to save could not write.
    [[nodiscard]] Changes unsavedChanges() const;
    /// Applies an earlier run's unsavedChanges(). Later changes win, and two positions with one name are both kept.
    void restore(const Changes& changes);

    [[nodiscard]] const SaveWarning& warning() const { return warning_; }
    /// Writes whatever is unsaved or was deleted meanwhile, and reads what other running copies have changed.
    void save();
    /// Blocks until the worker is idle. Call it only when the program is ending.
    void finish() { worker_.finish(); }

signals:
    /// Emitted when the progress changes, and when it has first been read.
    void changed();
    /// Carries a message for the player about a damaged file, or about a position that had to take another name.
    void notice(const QString& message);
    /// A position that was just saved had to take this \a name, and is already in positions().
    void positionRenamed(const QString& name);

private:
    void apply(const PlayerProgress::Edit& edit);
    void sync(const PlayerProgress::Edit& edit);
    void applyReport(const ProgressFile::Report& report);
    void reportRenamedPositions(const QList<SavedPosition>& justSaved, const PlayerProgress& expected);

    PlayerProgress progress_;
    PlayerProgress saved_;
    /// The positions that were saved since the worker last reported.
    QList<SavedPosition> newPositions_;
    bool isRead_ = false;
    SaveWarning warning_;

    /// Numbers the requests, so that the worker can write a burst of changes at once.
    std::atomic<int> latestSync_ = 0;
    /// The file is used only on the worker's thread.
    ProgressFile file_;
    Worker worker_{Worker::Kind::Files};
};

} // namespace fangkuai
