#pragma once

#include "base/Failure.h"

#include <QCoreApplication>

namespace fangkuai {

/// Reads a file that the player has chosen.
class FileInput {
    Q_DECLARE_TR_FUNCTIONS(FileInput)

public:
    /// Returns all bytes of the file, or refuses it unread if it has more than \a largest.
    static OrFailure<QByteArray> read(const QString& path, qsizetype largest);
    static Failure tooLarge(qsizetype largest);
};

} // namespace fangkuai
