#pragma once

#include "base/Text.h"

#include <QCoreApplication>

class QFileDevice;

namespace fangkuai {

/// Why a write failed, or nothing if it worked.
using WriteFailure = std::optional<Failure>;

/// Functions that write files, and tell the cause in words for the player when they fail.
class Disk {
    Q_DECLARE_TR_FUNCTIONS(Disk)

public:
    static WriteFailure makeFolderFor(const QString& path);
    /// Replaces \a path in one step, or leaves it as it was.
    static WriteFailure replace(const QString& path, const QByteArray& bytes);
    /// Appends and flushes, but does not sync to the disk. A failure may leave a part of \a bytes in the file.
    static WriteFailure append(const QString& path, const QByteArray& bytes);
    /// Writes all of \a bytes to an open file, and flushes it. Returns whether that worked.
    static bool writeAll(QFileDevice& file, QByteArrayView bytes);

    static Failure cannotWrite(const QString& path, const QString& cause);
};

} // namespace fangkuai
