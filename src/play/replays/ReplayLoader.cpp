#include "play/replays/ReplayLoader.h"

#include "data/formats/ReplayFile.h"

namespace fangkuai {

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

void ReplayLoader::read(const QString& path, const QObject* receiver, const Answer<OrFailure<ReplayCursor>>& answer)
{
    const auto job = [path]() -> OrFailure<ReplayCursor> {
        const OrFailure<Playthrough> verified = readReplayFile(path);
        if (const auto* failure = std::get_if<Failure>(&verified))
            return *failure;
        return ReplayCursor(std::get<Playthrough>(verified).replay());
    };
    start<OrFailure<ReplayCursor>>(job, receiver, answer);
}

void ReplayLoader::prepare(Replay replay, const QObject* receiver, const Answer<ReplayCursor>& answer)
{
    // The job is copied on its way to the worker, and the log can be large.
    const auto shared = std::make_shared<Replay>(std::move(replay));
    start<ReplayCursor>([shared] { return ReplayCursor(std::move(*shared)); }, receiver, answer);
}

void ReplayLoader::takeOver(Replay replay, Millis time, int computerLevel, const QObject* receiver,
                            const Answer<Playthrough>& answer)
{
    const auto shared = std::make_shared<const Replay>(std::move(replay));
    start<Playthrough>([=] { return Playthrough::takeOver(*shared, time, computerLevel); }, receiver, answer);
}

void ReplayLoader::cancel()
{
    worker_.cancel();
    emit busyChanged(false);
}

} // namespace fangkuai

#include "moc_ReplayLoader.cpp"
