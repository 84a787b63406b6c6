#include "play/replays/BackgroundReview.h"

#include "data/content/OpenerBook.h"
#include "data/formats/ReplayFile.h"
#include "data/storage/Archive.h"

#include <utility>

namespace fangkuai {
namespace {

/// The coach does not know the goal of a stage, so its mistakes must not enter the insights or become reminders.
bool isWorthReviewing(const Match& match)
{
    return !match.seating().isWatched() && match.setup().kind != GameKind::Journey;
}

std::optional<coach::Review> reviewOfFile(const QString& path, const std::stop_token& stop)
{
    const OrFailure<Playthrough> read = readReplayFile(path);
    const auto* played = std::get_if<Playthrough>(&read);
    // The history of release 1.1 does not say which matches the computer played, but their replays do.
    if (played == nullptr || !isWorthReviewing(played->match()))
        return std::nullopt;
    return coach::reviewOf(played->replay(), content::openerIndex(), coach::Urgency::Background, stop);
}

Replay endingOf(const Replay& replay)
{
    return {replay.setup, replay.date, {replay.log.back()}};
}

} // namespace

BackgroundReview::BackgroundReview(Archive& archive, QObject* parent) : QObject(parent), archive_(archive)
{
}

void BackgroundReview::start()
{
    if (std::exchange(isStarted_, true))
        return;
    reviewFirst();
    archive_.listUnreviewed(mostWaiting, this, [this](const QStringList& ids) { addUnreviewed(ids); });
}

void BackgroundReview::noteGame(const QString& id, const Playthrough& game)
{
    const std::optional<Seat> seat = archive_.player().seatAsHost(game.match().seating());
    if (id.isEmpty() || !seat || !isWorthReviewing(game.match()))
        return;
    const auto replay = std::make_shared<Replay>(game.replay());
    replay->setup.seating.viewpoint = *seat;
    latest_ = {id, replay->isFinished() ? endingOf(*replay) : Replay()};
    waiting_.push_front({id, replay});
    if (waiting_.size() > mostWaiting)
        waiting_.pop_back();
    reviewFirst();
}

bool BackgroundReview::isWaiting(const QString& id) const
{
    return std::ranges::find(waiting_, id, &WaitingGame::id) != waiting_.end();
}

std::shared_ptr<const coach::Review> BackgroundReview::keptReviewOf(const Replay& replay) const
{
    return replay.isFinished() && endingOf(replay) == latest_.ending ? latest_.review : nullptr;
}

void BackgroundReview::addUnreviewed(const QStringList& ids)
{
    const bool wasIdle = isIdle();
    for (const QString& id : ids) {
        if (waiting_.size() < mostWaiting && !isWaiting(id))
            waiting_.push_back({id});
    }
    if (wasIdle)
        reviewFirst();
}

void BackgroundReview::reviewFirst()
{
    if (!isStarted_ || isIdle())
        return;
    const WaitingGame& game = waiting_.front();
    const auto review = [replay = game.replay, path = archive_.replayPath(game.id)](const std::stop_token& stop) {
        return replay ? coach::reviewOf(*replay, content::openerIndex(), coach::Urgency::Background, stop)
                      : reviewOfFile(path, stop);
    };
    worker_.replace(review, [this](const std::optional<coach::Review>& done) { finishFirst(done); });
}

/// \a review is empty if the computer played the game, or if its replay is unreadable. The player is told of an
/// unreadable replay only on opening it.
void BackgroundReview::finishFirst(const std::optional<coach::Review>& review)
{
    const QString id = waiting_.front().id;
    waiting_.pop_front();
    reviewFirst();
    if (review) {
        if (id == latest_.id)
            latest_.review = std::make_shared<const coach::Review>(*review);
        archive_.fileReview(id, review->summary);
        emit reviewed(id, *review);
    }
}

} // namespace fangkuai

#include "moc_BackgroundReview.cpp"
