#pragma once

#include "replay/Replay.h"
#include "storage/Disk.h"

#include <QLockFile>

namespace fangkuai {

/// The replay file of a game that is still being played, and the lock that keeps other running copies off it.
class Journal {
    Q_DECLARE_TR_FUNCTIONS(Journal)

public:
    static constexpr QLatin1StringView lockSuffix{".playing"};

    Journal(QString id, QString path);

    /// False if another running copy has it. Where no lock can be made at all, nobody can have it.
    bool claim();
    /// Appends what is new in \a replay, up to its last check. It is flushed but not synced, which survives any
    /// crash of ours and is cheap enough for every piece.
    WriteFailure write(const Replay& replay);
    /// The file is no prefix of the log any more: the next write replaces it whole.
    void invalidate();
    /// For good: a late write, such as that of a key still held, does not bring the game back.
    void remove();

    [[nodiscard]] const QString& id() const { return id_; }
    [[nodiscard]] const QString& path() const { return path_; }

private:
    [[nodiscard]] WriteFailure writeUpTo(const Replay& replay, std::size_t end) const;

    QString id_;
    QString path_;
    QLockFile lock_;
    std::optional<std::size_t> writtenEntries_;
    /// After a failure, so that a full disk is tried once a piece and not once a key.
    std::optional<std::size_t> failedAt_;
    bool removed_ = false;
};

} // namespace fangkuai
