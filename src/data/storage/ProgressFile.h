#pragma once

#include "data/profile/PlayerProgress.h"
#include "data/storage/CheckedFile.h"
#include "data/storage/Paths.h"

namespace fangkuai {

/// A player's progress on disk. It keeps the edits rather than their result, and applies them to what the file holds
/// when it is written, so that two running copies never undo each other's changes.
class ProgressFile {
    Q_DECLARE_TR_FUNCTIONS(ProgressFile)

public:
    static constexpr int formatVersion = 1;

    struct Report {
        /// The progress with all edits, whether or not they could be written.
        PlayerProgress progress;
        /// The progress without the edits that could not be written.
        PlayerProgress saved;
        QStringList notices;
        WriteFailure failure;
    };

    explicit ProgressFile(const Paths& paths);

    /// Queues an edit, which waits in memory until a sync() succeeds.
    void add(const PlayerProgress::Edit& edit) { edits_.append(edit); }
    /// Reads what other running copies have changed, repairs the file if it needs that, and writes the queued edits.
    Report sync();

private:
    static CheckedFile::Messages messages();

    CheckedFile file_;
    /// What the file held after the last sync(), so that one which finds nothing changed parses nothing.
    CheckedFile::Lines storedLines_;
    PlayerProgress stored_;
    QList<PlayerProgress::Edit> edits_;
};

} // namespace fangkuai
