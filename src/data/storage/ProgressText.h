#pragma once

#include "data/profile/PlayerProgress.h"
#include "data/storage/CheckedFile.h"

namespace fangkuai {

/// How progress is spelled in the lines of its file.
class ProgressText {
public:
    /// Its check holds, and its values make sense if we know its key.
    static bool isIntact(const QString& key, const QString& text);
    /// Of intact lines.
    static PlayerProgress read(const CheckedFile::Lines& lines);
    /// Rewrites only the lines that differ, and keeps even in those the fields that we do not know.
    static void update(CheckedFile::Lines& lines, const PlayerProgress& before, const PlayerProgress& after);

private:
    /// A line's values by their names.
    using Fields = QMap<QString, QString>;

    // These return whether the fields make sense.
    static bool readLine(const QString& key, const Fields& fields, PlayerProgress& progress);
    static bool readDaily(const Fields& fields, LearningProgress& learning);

    /// By the key of their line. What is as for a new player has none.
    static QMap<QString, Fields> spell(const PlayerProgress& progress);
    static Fields spellDaily(const LearningProgress& learning);
};

} // namespace fangkuai
