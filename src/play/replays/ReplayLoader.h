#pragma once

#include "base/Text.h"
#include "base/Worker.h"
#include "data/formats/FumenPage.h"
#include "data/import/ImportedFile.h"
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

    /// What a file of games becomes once it is ready to be shown.
    using Loaded = std::variant<ReplayCursor, SharedImport, Failure>;

    void read(const QString& path, const QObject* receiver, const Answer<Loaded>& answer);
    /// Reads the \a pages of a fumen, which FumenTranscript::isGame() must accept.
    void read(std::vector<FumenPage> pages, const QObject* receiver, const Answer<SharedImport>& answer);
    /// Builds a cursor for \a replay, which must be verified.
    void prepare(Replay replay, const QObject* receiver, const Answer<ReplayCursor>& answer);
    /// Answers with what Playthrough::takeOver() makes of the same arguments.
    void takeOver(Replay replay, Millis time, Animal animal, const QObject* receiver,
                  const Answer<Playthrough>& answer);

    /// Answers with the result of any other \a job that opens something, so that it too yields to a later request.
    template <class T>
    void start(const std::function<T()>& job, const QObject* receiver, const Answer<T>& answer);

    /// Cancels the latest request, which is then never answered.
    void cancel();
    /// Blocks until the latest request is answered.
    void finish() { worker_.finish(); }

signals:
    void busyChanged(bool busy);

private:
    Worker worker_{Worker::Kind::Files};
};

template <class T>
void ReplayLoader::start(const std::function<T()>& job, const QObject* receiver, const Answer<T>& answer)
{
    emit busyChanged(true);
    worker_.replace([job](const std::stop_token&) { return job(); },
                    [this, answer, alive = QPointer(receiver)](T loaded) {
                        emit busyChanged(false);
                        if (alive)
                            answer(std::move(loaded));
                    });
}

} // namespace fangkuai
