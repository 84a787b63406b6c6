#include "play/replays/ReviewRunner.h"

#include "data/content/OpenerBook.h"

#include <utility>

namespace fangkuai {

void ReviewRunner::start(Replay replay, std::shared_ptr<const coach::Review> known)
{
    auto review = [this, replay = std::move(replay), known = std::move(known)](const std::stop_token& stop) {
        if (known)
            return std::optional(*known);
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
