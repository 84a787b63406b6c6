#include "play/achievements/PastFeats.h"

#include "data/storage/Archive.h"
#include "data/storage/ProgressStore.h"

namespace fangkuai {

PastFeats::PastFeats(Archive& archive, ProgressStore& progressStore, QObject* parent)
    : QObject(parent), archive_(archive), progressStore_(progressStore)
{
}

void PastFeats::start()
{
    if (!progressStore_.isRead())
        connect(&progressStore_, &ProgressStore::changed, this, &PastFeats::start, Qt::SingleShotConnection);
    else if (!progressStore_.progress().feats.includesPast)
        readHistory();
}

/// If the history cannot be read, nothing is marked as counted, and so the next start tries again.
void PastFeats::readHistory()
{
    archive_.readHistory(this, [this](OrFailure<QList<Result>> read) {
        if (auto* history = std::get_if<QList<Result>>(&read); history != nullptr && !history->isEmpty())
            count(std::move(*history));
    });
}

void PastFeats::count(QList<Result> history)
{
    auto countAll = [history = std::move(history), replays = archive_.replayStore()](const std::stop_token& stop) {
        Feats past{.includesPast = true};
        for (const Result& result : history) {
            if (stop.stop_requested())
                break;
            past.note(result);
            if (const std::optional<Playthrough> game = replays.finishedGame(result.id))
                past.note(game->match(), game->match().viewpoint());
        }
        return past;
    };
    worker_.replace(std::move(countAll), [this](const Feats& past) {
        progressStore_.changeFeats([past](Feats& feats) { feats.merge(past); });
    });
}

} // namespace fangkuai

#include "moc_PastFeats.cpp"
