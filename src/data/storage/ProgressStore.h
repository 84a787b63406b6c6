#pragma once

#include "base/Worker.h"
#include "data/storage/Changes.h"
#include "data/storage/ProgressFile.h"
#include "data/storage/SaveWarning.h"

#include <atomic>

namespace fangkuai {

class Match;

/// A player's learning progress, saved positions and rivalries. A worker reads them, and saves each change as it is
/// made.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype mostPositions = 500;

    explicit ProgressStore(const Paths& paths, QObject* parent = nullptr);
    ~ProgressStore() override;

    /// Until then it answers as for a new player. A change made meanwhile is made again on what was read.
    [[nodiscard]] bool isRead() const { return isRead_; }

    [[nodiscard]] const LearningProgress& learning() const { return progress_.learning; }
    /// \a edit is kept, and is called again, on another thread too, on what the file has by then: another running copy
    /// may have changed it. So it captures by value.
    void change(std::function<void(LearningProgress&)> edit);

    /// Sorted by name.
    [[nodiscard]] const QList<SavedPosition>& positions() const { return progress_.positions; }
    /// Null if there is none.
    [[nodiscard]] const SavedPosition* positionNamed(const QString& name) const
    {
        return progress_.positionNamed(name);
    }
    /// In place of the one that has that name here. If another running copy has used the name meanwhile, both are
    /// kept, and a notice says so. Returns false, and does nothing, if that would be more than mostPositions or the
    /// position is not valid.
    bool savePosition(const SavedPosition& position);
    void removePosition(const QString& name);

    [[nodiscard]] const Rivalries& rivalries() const { return progress_.rivalries; }
    /// Counts it if it had two seats and a winner, and someone here played all of it without a hint.
    void noteMatch(const Match& match);

    /// What the latest attempt to save could not write.
    [[nodiscard]] Changes unsavedChanges() const;
    /// Applies an earlier run's unsavedChanges(). Later changes stand, and positions of one name are both kept.
    void restore(const Changes& changes);

    [[nodiscard]] const SaveWarning& warning() const { return warning_; }
    /// Writes whatever could not be written, or was deleted under us, and takes in what other copies have changed.
    void save();
    /// Blocks until the worker is done. For when the program ends.
    void finish() { worker_.finish(); }

signals:
    /// Also once it has been read.
    void changed();
    /// Of damage that was found and mended, or of a position that had to take another name.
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
    /// Those that were saved since the worker last reported.
    QList<SavedPosition> newPositions_;
    bool isRead_ = false;
    SaveWarning warning_;

    /// Lets the worker write a burst of changes at once.
    std::atomic<int> latestSync_ = 0;
    /// Belongs to the worker's thread.
    ProgressFile file_;
    Worker worker_{Worker::Kind::Files};
};

} // namespace fangkuai
