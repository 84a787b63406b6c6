#pragma once

#include "data/storage/Disk.h"

#include <QLockFile>

namespace fangkuai {

/// Keeps other running copies of the game away from a file between reading it and writing it back.
class FileLock {
    Q_DECLARE_TR_FUNCTIONS(FileLock)

public:
    /// The age at which a lock is broken if its owner is unknown, as with the empty lock that a crash leaves. The
    /// system refuses to remove the lock of a living process, however old it is.
    static constexpr std::chrono::milliseconds staleAfter{1000};

    explicit FileLock(const QString& path);

    /// Returns why the file must not be written now, if there is a reason. Reading is always safe.
    [[nodiscard]] const WriteFailure& failure() const { return failure_; }

private:
    QLockFile lock_;
    WriteFailure failure_;
};

} // namespace fangkuai
