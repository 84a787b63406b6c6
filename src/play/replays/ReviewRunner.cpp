#include "play/replays/ReviewRunner.h"

#include "data/content/OpenerBook.h"
#include "play/replays/BackgroundReview.h"

#include <utility>

namespace fangkuai {

void ReviewRunner::start(const Replay& replay)
{
    auto review = [this, replay, kept = backgroundReview_.keptReviewOf(replay)](const std::stop_token& stop) {
        if (kept)
            return std::optional(*kept);
        const auto reportProgress = [&](const coach::Review& soFar, int pieces) {
            worker_.report(stop, [this, soFar, pieces] { emit progressed(soFar, pieces); });
        };
        return coach::reviewOf(replay, content::openerIndex(), coach::Urgency::Awaited, stop, reportProgress);
    };
    worker_.replace(std::move(review), [this](const std::optional<coach::Review>& done) {
        if (done)
            emit finished(*done);
    });
}

void ReviewRunner::cancel()
{
    worker_.cancel();
}

} // namespace fangkuai

#include "moc_ReviewRunner.cpp"
