#include "play/replays/ReviewRunner.h"

#include <utility>

namespace fangkuai {

ReviewRunner::ReviewRunner(QObject* parent) : QObject(parent), thinker_(this)
{
}

void ReviewRunner::start(Replay replay)
{
    thinker_.start([this, replay = std::move(replay)](const Thinker::Job& job) {
        const auto reportProgress = [&](const coach::Review& soFar, int pieces) {
            job.report([this, soFar, pieces] { emit progressed(soFar, pieces); });
        };
        if (auto review = coach::reviewOf(replay, coach::Urgency::Awaited, job.stopToken(), reportProgress))
            job.report([this, review = std::move(*review)] { emit finished(review); });
    });
}

void ReviewRunner::cancel()
{
    thinker_.cancel();
}

} // namespace fangkuai

#include "moc_ReviewRunner.cpp"
