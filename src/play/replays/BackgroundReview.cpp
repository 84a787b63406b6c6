#include "play/replays/BackgroundReview.h"

#include "data/content/OpenerBook.h"
#include "data/formats/ReplayFile.h"
#include "data/storage/Archive.h"

#include <utility>

namespace fangkuai {
namespace {

std::optional<coach::Review> reviewOfFile(const QString& path, const std::stop_token& stop)
{
    const OrFailure<Playthrough> read = readReplayFile(path);
    const auto* played = std::get_if<Playthrough>(&read);
    // The history of release 1.1 does not say which matches the computer played, but their replays do.
    if (played == nullptr || played->match().seating().isWatched())
        return std::nullopt;
    return coach::reviewOf(played->replay(), content::openerIndex(), coach::Urgency::Background, stop);
}

} // namespace

BackgroundReview::BackgroundReview(Archive& archive, QObject* parent) : QObject(parent), archive_(archive)
{
}

void BackgroundReview::start()
{
    if (std::exchange(isStarted_, true))
        return;
    examineFirst();
    archive_.listUnreviewed(mostWaiting, this, [this](const QStringList& ids) { takeUp(ids); });
}

void BackgroundReview::examine(const QString& id, Replay replay)
{
    waiting_.push_front({id, std::make_shared<const Replay>(std::move(replay))});
    if (waiting_.size() > mostWaiting)
        waiting_.pop_back();
    examineFirst();
}

bool BackgroundReview::isWaiting(const QString& id) const
{
    return std::ranges::find(waiting_, id, &Paper::id) != waiting_.end();
}

void BackgroundReview::takeUp(const QStringList& ids)
{
    const bool wasIdle = isIdle();
    for (const QString& id : ids) {
        if (waiting_.size() < mostWaiting && !isWaiting(id))
            waiting_.push_back({id});
    }
    if (wasIdle)
        examineFirst();
}

void BackgroundReview::examineFirst()
{
    if (!isStarted_ || isIdle())
        return;
    const Paper& paper = waiting_.front();
    const auto review = [replay = paper.replay, path = archive_.replayPath(paper.id)](const std::stop_token& stop) {
        return replay ? coach::reviewOf(*replay, content::openerIndex(), coach::Urgency::Background, stop)
                      : reviewOfFile(path, stop);
    };
    worker_.replace(review, [this](const std::optional<coach::Review>& done) { finishFirst(done); });
}

/// There is no review if the game was not the player's, or if its replay is unreadable, which opening it reports.
void BackgroundReview::finishFirst(const std::optional<coach::Review>& review)
{
    const QString id = waiting_.front().id;
    waiting_.pop_front();
    examineFirst();
    if (review) {
        archive_.fileReview(id, review->summary);
        emit examined(id, *review);
    }
}

} // namespace fangkuai

#include "moc_BackgroundReview.cpp"
