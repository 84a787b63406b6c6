#pragma once

#include "data/storage/CheckedFile.h"
#include "data/profile/Notes.h"

namespace fangkuai {

/// How progress is spelled in the lines of its file.
class ProgressText {
public:
    /// Its check holds, and its values make sense if we know its key.
    static bool isIntact(const QString& key, const QString& text);
    /// Of intact lines.
    static Notes read(const CheckedFile::Lines& lines);
    /// Rewrites only the lines that differ, and keeps even in those the fields that we do not know.
    static void update(CheckedFile::Lines& lines, const Notes& before, const Notes& after);

private:
    /// A line's values by their names.
    using Fields = QMap<QString, QString>;

    // These return whether the fields make sense.
    static bool readLine(const QString& key, const Fields& fields, Notes& notes);
    static bool readDaily(const Fields& fields, Studies& studies);

    /// By the key of their line. What is as for a new player has none.
    static QMap<QString, Fields> spell(const Notes& notes);
    static Fields spellDaily(const Studies& studies);
};

} // namespace fangkuai
