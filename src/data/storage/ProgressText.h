#pragma once

#include "data/formats/Fields.h"
#include "data/profile/PlayerProgress.h"
#include "data/storage/CheckedFile.h"

namespace fangkuai {

/// Converts a player's progress to and from the lines of its file. docs/files.md lists their keys and fields.
class ProgressText {
public:
    /// Whether the line's checksum holds and, if this version knows its key, its values are valid.
    static bool isIntact(const QString& key, const QString& text);
    /// All \a lines must be intact.
    static PlayerProgress read(const CheckedFile::Lines& lines);
    /// Rewrites only the lines in which \a after differs from \a before, and even there keeps any unknown fields.
    static void update(CheckedFile::Lines& lines, const PlayerProgress& before, const PlayerProgress& after);

private:
    // These two return whether the fields are valid.
    static bool readLine(const QString& key, const FieldReader& fields, PlayerProgress& progress);
    static bool readDaily(const FieldReader& fields, LearningProgress& learning);

    /// Returns the fields of each line by its key. Whatever is still as for a new player has no line.
    static QMap<QString, FieldWriter> fieldsByKey(const PlayerProgress& progress);
    static FieldWriter dailyFields(const LearningProgress& learning);
};

} // namespace fangkuai
