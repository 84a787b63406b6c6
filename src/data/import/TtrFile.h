#pragma once

#include "data/import/ImportedFile.h"

#include <QCoreApplication>

namespace fangkuai::ttr {

/// Reads a `.ttr` or a `.ttrm` file. It comes from a stranger, so all that could cost time or memory has a limit.
class File {
    Q_DECLARE_TR_FUNCTIONS(ttr::File)

public:
    // These limits are for all games of a file together.
    static constexpr qsizetype largest = qsizetype{16} * 1024 * 1024;
    static constexpr int mostGames = 500;
    static constexpr int mostEvents = 300'000;
    static constexpr int mostHours = 10;
    static constexpr int mostPieces = 40'000;

    /// A game that cannot be trusted is refused by itself. The result is a failure only if the file as a whole is.
    static OrFailure<ImportedFile> read(const QByteArray& bytes);
};

} // namespace fangkuai::ttr
