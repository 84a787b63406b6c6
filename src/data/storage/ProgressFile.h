#pragma once

#include "data/profile/PlayerProgress.h"
#include "data/storage/CheckedFile.h"
#include "data/storage/Paths.h"

namespace fangkuai {

/// A player's progress on disk. It keeps the edits rather than their result, and makes them on what the file has by
/// then, so that two running copies never undo each other.
class ProgressFile {
    Q_DECLARE_TR_FUNCTIONS(ProgressFile)

public:
    static constexpr int formatVersion = 1;

    struct Report {
        /// With the edits, whether or not they could be written.
        PlayerProgress progress;
        /// Without the edits that could not be written.
        PlayerProgress saved;
        QStringList notices;
        WriteFailure failure;
    };

    explicit ProgressFile(const Paths& paths);

    /// It waits in memory until a sync() succeeds.
    void add(const PlayerProgress::Edit& edit) { edits_.append(edit); }
    /// Takes in what other copies have changed, mends the file if it needs it, and writes our edits.
    Report sync();

private:
    static CheckedFile::Messages messages();

    CheckedFile file_;
    QList<PlayerProgress::Edit> edits_;
};

} // namespace fangkuai
