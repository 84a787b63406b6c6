#pragma once

#include "data/storage/Disk.h"

#include <QLockFile>

namespace fangkuai {

/// The replay file of a game that is not filed yet, and the lock that keeps other running copies off it. It holds the
/// whole text too, so that it can make up for any write that failed and for a file that was deleted.
class Journal {
    Q_DECLARE_TR_FUNCTIONS(Journal)

public:
    static constexpr QLatin1StringView lockSuffix{".playing"};
    /// For the file of a game that has ended, if its end could not be written. Renaming needs no room.
    static constexpr QLatin1StringView endedSuffix{".ended"};

    explicit Journal(QString path);

    /// False if another running copy has it. Where no lock can be made at all, nobody can have it.
    bool claim();
    /// Takes the text of the file that is there.
    void load();

    void setText(const QByteArray& text);
    void extend(const QByteArray& lines) { text_ += lines; }
    /// The text is now that of a finished game, which must never be offered again.
    void markEnded() { ended_ = true; }
    /// Appends what the file lacks. That is flushed but not synced, which survives any crash of ours.
    WriteFailure save();
    void remove();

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
    /// Whatever the file holds is the start of text_. An undo ends that.
    bool fileIsPrefix_ = true;
    bool ended_ = false;
    bool isSaved_ = true;
};

} // namespace fangkuai
