#pragma once

#include "base/Text.h"
#include "base/Worker.h"
#include "game/replay/Playthrough.h"
#include "game/replay/ReplayCursor.h"

namespace fangkuai {

/// Reads replays and plays them through on a worker, since a long game would freeze the window.
/// Only the latest request is answered.
class ReplayLoader : public QObject {
    Q_OBJECT

public:
    template <class T>
    using Answer = std::function<void(T)>;

    void read(const QString& path, const QObject* receiver, const Answer<OrFailure<ReplayCursor>>& answer);
    /// Builds a cursor for \a replay, which must be verified.
    void prepare(Replay replay, const QObject* receiver, const Answer<ReplayCursor>& answer);
    /// Answers with what Playthrough::takeOver() makes of the same arguments.
    void takeOver(Replay replay, Millis time, int computerLevel, const QObject* receiver,
                  const Answer<Playthrough>& answer);

    /// Cancels the latest request, which is then never answered.
    void cancel();
    /// Blocks until the latest request is answered.
    void finish() { worker_.finish(); }

signals:
    void busyChanged(bool busy);

private:
    template <class T>
    void start(const std::function<T()>& job, const QObject* receiver, const Answer<T>& answer);

    Worker worker_{Worker::Kind::Files};
};

} // namespace fangkuai
