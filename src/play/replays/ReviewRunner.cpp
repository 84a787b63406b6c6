#include "play/replays/ReviewRunner.h"

#include "data/content/OpenerBook.h"

#include <utility>

namespace fangkuai {

ReviewRunner::ReviewRunner(QObject* parent) : QObject(parent)
{
}

void ReviewRunner::start(Replay replay)
{
    auto review = [this, replay = std::move(replay)](const std::stop_token& stop) {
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
