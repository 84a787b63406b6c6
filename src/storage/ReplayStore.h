#pragma once

#include "replay/Replay.h"
#include "storage/Disk.h"

#include <QStringList>

#include <functional>

namespace fangkuai {

/// A folder of replay files, each named by its game's id.
class ReplayStore {
public:
    explicit ReplayStore(QString folder) : folder_(std::move(folder)) {}

    /// Replaces \a path in one step, or leaves it as it was.
    static WriteFailure write(const QString& path, const Replay& replay);

    [[nodiscard]] QString pathOf(const QString& id) const;
    /// Newest first.
    [[nodiscard]] QStringList ids() const;
    /// Removes all but the newest \a keep of the replays for which \a isProtected is false.
    void prune(int keep, const std::function<bool(const QString& id)>& isProtected) const;

private:
    QString folder_;
};

} // namespace fangkuai
