#pragma once

#include "base/Failure.h"
#include "data/formats/Fields.h"
#include "data/profile/CustomGame.h"

#include <QCoreApplication>
#include <QVariantMap>

namespace fangkuai {

/// Converts a custom game to and from its file, and the fields in which the settings and the progress keep it. Both
/// have the same keys, which docs/custom-games.md lists.
class CustomGameText {
    Q_DECLARE_TR_FUNCTIONS(CustomGameText)

public:
    static constexpr QLatin1StringView suffix{"fkgame"};
    static constexpr int version = 1;
    static constexpr qsizetype largestFile = qsizetype{64} * 1024;

    static QByteArray fileOf(const NamedGame& named);
    static OrFailure<NamedGame> read(const QByteArray& bytes);
    /// A game that has no name in the file takes the file's.
    static OrFailure<NamedGame> readFile(const QString& path);

    static FieldWriter fieldsOf(const CustomGame& game);
    static std::optional<CustomGame> gameIn(const FieldReader& fields);

    static QVariantMap valuesOf(const CustomGame& game);
    /// A key that \a values lack keeps its default.
    static OrFailure<CustomGame> gameOf(const QVariantMap& values);

private:
    class Reader;
};

} // namespace fangkuai
