#include "coach/Reviewer.h"

#include <utility>

namespace fangkuai {

Reviewer::Reviewer(QObject* parent) : QObject(parent), thinker_(this)
{
}

void Reviewer::start(Replay replay)
{
    thinker_.start([this, replay = std::move(replay)](const Thinker::Job& job) {
        const auto reportProgress = [&](int done, int total) {
            job.report([this, done, total] { emit progressed(done, total); });
        };
        if (std::optional<Review> review = reviewOf(replay, job.stopToken(), reportProgress))
            job.report([this, review = std::move(*review)] { emit finished(review); });
    });
}

void Reviewer::cancel()
{
    thinker_.cancel();
}

} // namespace fangkuai
