#pragma once

#include "data/storage/Disk.h"

#include <QLockFile>

namespace fangkuai {

/// Keeps other running copies off a file from reading it to writing it back.
class FileLock {
    Q_DECLARE_TR_FUNCTIONS(FileLock)

public:
    /// For a lock whose owner cannot be told, such as the empty one that a crash leaves. The system refuses to
    /// remove the lock of a living process, however old.
    static constexpr std::chrono::milliseconds staleAfter{1000};

    explicit FileLock(const QString& path);

    /// Why the file must not be written now. Reading is always safe.
    [[nodiscard]] const WriteFailure& failure() const { return failure_; }

private:
    QLockFile lock_;
    WriteFailure failure_;
};

} // namespace fangkuai
