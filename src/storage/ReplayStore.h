#pragma once

#include "storage/Disk.h"

#include <QStringList>

#include <functional>

namespace fangkuai {

/// A folder of replay files, each named by its game's id.
class ReplayStore {
public:
    explicit ReplayStore(QString folder) : folder_(std::move(folder)) {}

    /// Unique, and beginning with the date.
    static QString newId();
    /// Whether newId() could have made it. Any other replay was put there by the player.
    static bool isOurId(const QString& id);

    /// It becomes the newest, whatever the clock says.
    [[nodiscard]] WriteFailure add(const QString& id, const QByteArray& replay) const;
    [[nodiscard]] QString pathOf(const QString& id) const;
    /// Newest first.
    [[nodiscard]] QStringList ids() const;
    /// Removes all but the newest \a keep of the replays for which \a isProtected is false.
    void prune(int keep, const std::function<bool(const QString& id)>& isProtected) const;

private:
    QString folder_;
};

} // namespace fangkuai
