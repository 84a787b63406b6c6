#pragma once

#include "data/storage/Disk.h"
#include "game/replay/Playthrough.h"

#include <QFileInfo>
#include <QStringList>

#include <chrono>
#include <functional>

namespace fangkuai {

/// A folder of replay files, each named by its game's id.
class ReplayStore {
public:
    explicit ReplayStore(QString folder) : folder_(std::move(folder)) {}

    /// Returns a unique id for a game. It begins with the current date and time.
    static QString newId();
    /// Returns the date with which newId() began \a id, or nothing for a name that the player gave.
    static std::optional<std::chrono::sys_seconds> dateInId(const QString& id);

    [[nodiscard]] WriteFailure add(const QString& id, const QByteArray& replay) const;
    [[nodiscard]] QString pathOf(const QString& id) const;
    /// Plays the replay with this \a id. Returns nothing if it is missing, damaged or stops before the game's end.
    [[nodiscard]] std::optional<Playthrough> finishedGame(const QString& id) const;
    /// Hands each replay file to \a visit, in no particular order. No list is built, because after years of play the
    /// freeing of one would keep the interface thread waiting for the heap.
    void forEachFile(const std::function<void(const QFileInfo&)>& visit) const;
    /// Lists the ids of the replays, the most recently written first.
    [[nodiscard]] QStringList ids() const;

private:
    QString folder_;
};

} // namespace fangkuai
