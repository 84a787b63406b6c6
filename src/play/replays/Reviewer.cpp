#include "play/replays/Reviewer.h"

#include <utility>

namespace fangkuai {

Reviewer::Reviewer(QObject* parent) : QObject(parent), thinker_(this)
{
}

void Reviewer::start(Replay replay)
{
    thinker_.start([this, replay = std::move(replay)](const Thinker::Job& job) {
        const auto reportProgress = [&](const review::Review& soFar, int pieces) {
            job.report([this, soFar, pieces] { emit progressed(soFar, pieces); });
        };
        if (auto review = review::reviewOf(replay, review::Urgency::Awaited, job.stopToken(), reportProgress))
            job.report([this, review = std::move(*review)] { emit finished(review); });
    });
}

void Reviewer::cancel()
{
    thinker_.cancel();
}

} // namespace fangkuai

#include "moc_Reviewer.cpp"
