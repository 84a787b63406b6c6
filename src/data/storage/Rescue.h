#pragma once

#include "data/storage/Changes.h"
#include "data/storage/SavedGames.h"

class QJsonObject;

namespace fangkuai {

/// All of one player's that could not be written to their folders.
struct Unsaved {
    QList<FinishedGame> finished{};
    QList<SavedGame> unfinished{};
    /// The names that were given to records, by the records' ids.
    QMap<QString, QString> names{};
    Changes progress{};
    Changes settings{};
};

/// Everything that could not be written. It is saved elsewhere as one file, and a later run puts it back.
/// docs/files.md describes the format.
struct Rescue {
    Q_DECLARE_TR_FUNCTIONS(Rescue)

public:
    static constexpr int formatVersion = 1;
    static constexpr QLatin1StringView suffix{"fkrescue"};
    static constexpr qint64 largestFile = qint64{64} * 1024 * 1024;

    QMap<PlayerId, Unsaved> byPlayer{};

    [[nodiscard]] QByteArray toJson() const;
    /// Verifies every game and every line of progress. A file with any damage is refused whole.
    static OrFailure<Rescue> read(const QString& path);

private:
    /// Reads what \a part has of \a player. If that is damaged, it returns the key at which it is.
    std::optional<QString> readPart(const PlayerId& player, const QJsonObject& part);
};

} // namespace fangkuai
