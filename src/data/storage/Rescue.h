#pragma once

#include "data/storage/Changes.h"
#include "data/storage/SavedGames.h"

namespace fangkuai {

/// Everything that could not be written to the player's folders. It is saved elsewhere as one file, and a later run
/// puts it back. docs/files.md describes the format.
struct Rescue {
    Q_DECLARE_TR_FUNCTIONS(Rescue)

public:
    static constexpr int formatVersion = 1;
    static constexpr QLatin1StringView suffix{"fkrescue"};
    static constexpr qint64 largestFile = qint64{64} * 1024 * 1024;

    QList<FinishedGame> finished{};
    QList<SavedGame> unfinished{};
    /// The names that the player gave to records, by the records' ids.
    QMap<QString, QString> names{};
    Changes progress{};
    Changes settings{};

    [[nodiscard]] QByteArray toJson() const;
    /// Verifies every game and every line of progress. A file with any damage is refused whole.
    static OrFailure<Rescue> read(const QString& path);
};

} // namespace fangkuai
