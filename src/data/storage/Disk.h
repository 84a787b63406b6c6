#pragma once

#include "base/Text.h"

#include <QCoreApplication>

class QFileDevice;

namespace fangkuai {

/// None means that it worked.
using WriteFailure = std::optional<Failure>;

/// Writing that either works or names its cause.
class Disk {
    Q_DECLARE_TR_FUNCTIONS(Disk)

public:
    static WriteFailure makeFolderFor(const QString& path);
    /// Replaces \a path in one step, or leaves it as it was.
    static WriteFailure replace(const QString& path, const QByteArray& bytes);
    /// Flushes but does not sync. A failure may leave a part of \a bytes.
    static WriteFailure append(const QString& path, const QByteArray& bytes);
    /// Writes all of \a bytes to an open file, past Qt's buffer. Otherwise the file's errorString() has the cause.
    static bool writeAll(QFileDevice& file, QByteArrayView bytes);

    static Failure cannotWrite(const QString& path, const QString& cause);
};

} // namespace fangkuai
