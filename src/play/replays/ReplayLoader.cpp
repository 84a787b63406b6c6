#include "play/replays/ReplayLoader.h"

#include "data/import/FumenTranscript.h"
#include "data/import/GameFile.h"

namespace fangkuai {
namespace {

constexpr Overloaded readyToShow{
    [](const Playthrough& verified) -> ReplayLoader::Loaded { return ReplayCursor(verified.replay()); },
    [](ImportedFile&& imported) -> ReplayLoader::Loaded {
        return std::make_shared<const ImportedFile>(std::move(imported));
    },
    [](const Failure& failure) -> ReplayLoader::Loaded { return failure; },
};

} // namespace

void ReplayLoader::read(const QString& path, const QObject* receiver, const Answer<Loaded>& answer)
{
    start<Loaded>([path] { return std::visit(readyToShow, readGameFile(path)); }, receiver, answer);
}

void ReplayLoader::read(std::vector<FumenPage> pages, const QObject* receiver, const Answer<SharedImport>& answer)
{
    const auto shared = std::make_shared<const std::vector<FumenPage>>(std::move(pages));
    start<SharedImport>(
        [shared] { return std::make_shared<const ImportedFile>(std::get<ImportedFile>(FumenTranscript::of(*shared))); },
        receiver, answer);
}

void ReplayLoader::prepare(Replay replay, const QObject* receiver, const Answer<ReplayCursor>& answer)
{
    // The job is copied on its way to the worker, and the log can be large.
    const auto shared = std::make_shared<Replay>(std::move(replay));
    start<ReplayCursor>([shared] { return ReplayCursor(std::move(*shared)); }, receiver, answer);
}

void ReplayLoader::takeOver(Replay replay, Millis time, Animal animal, const QObject* receiver,
                            const Answer<Playthrough>& answer)
{
    const auto shared = std::make_shared<const Replay>(std::move(replay));
    start<Playthrough>([=] { return Playthrough::takeOver(*shared, time, animal); }, receiver, answer);
}

void ReplayLoader::cancel()
{
    worker_.cancel();
    emit busyChanged(false);
}

} // namespace fangkuai

#include "moc_ReplayLoader.cpp"
