#pragma once

#include "data/storage/Disk.h"

#include <QLockFile>

namespace fangkuai {

/// The replay file of a game that is not filed yet, and the lock that keeps other running copies away from it. The
/// whole text is also held in memory, so that a failed write or a deleted file can be made good.
class Journal {
    Q_DECLARE_TR_FUNCTIONS(Journal)

public:
    static constexpr QLatin1StringView lockSuffix{".playing"};
    /// This is added to the file's name when the game has ended but its end could not be written. Renaming needs no
    /// disk space.
    static constexpr QLatin1StringView endedSuffix{".ended"};

    explicit Journal(QString path);

    /// Takes the lock, and returns false if another running copy holds it. Where no lock can be made at all, no other
    /// copy can hold one either, so it returns true.
    bool claim();
    /// Replaces the text in memory with that of the file.
    void load();

    void setText(const QByteArray& text);
    void extend(const QByteArray& lines) { text_ += lines; }
    /// Notes that the text is now that of a finished game, which must never be offered again.
    void markEnded() { ended_ = true; }
    /// Brings the file up to date, appending where it can. Appends are only flushed, which survives any crash of ours.
    WriteFailure save();
    void remove();

    [[nodiscard]] bool hasEnded() const { return ended_; }
    /// Whether the last save() worked.
    [[nodiscard]] bool isSaved() const { return isSaved_; }
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] QString endedPath() const { return path_ + endedSuffix; }
    [[nodiscard]] const QByteArray& text() const { return text_; }

private:
    [[nodiscard]] WriteFailure write() const;

    QString path_;
    QLockFile lock_;
    QByteArray text_;
    /// Whether the file holds the start of `text_`, so that appending is enough. An undo or a new header clears it.
    bool fileIsPrefix_ = true;
    bool ended_ = false;
    bool isSaved_ = true;
};

} // namespace fangkuai
