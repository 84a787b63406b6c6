#include "play/replays/ReviewRunner.h"

#include "data/content/OpenerBook.h"
#include "data/import/Transcript.h"

#include <utility>

namespace fangkuai {

void ReviewRunner::start(Replay replay, std::shared_ptr<const coach::Review> known)
{
    const auto shared = std::make_shared<const Replay>(std::move(replay));
    review([shared](const auto& visit, const auto& stop) { coach::forEachTurn(*shared, visit, stop); },
           std::move(known));
}

void ReviewRunner::start(std::shared_ptr<const Transcript> transcript)
{
    review([transcript = std::move(transcript)](const auto& visit,
                                                const auto& stop) { coach::turnsOf(transcript->turns)(visit, stop); },
           {});
}

void ReviewRunner::review(coach::TurnSource turns, std::shared_ptr<const coach::Review> known)
{
    auto job = [this, turns = std::move(turns), known = std::move(known)](const std::stop_token& stop) {
        if (known)
            return std::optional(*known);
        const auto reportProgress = [&](const coach::Review& soFar, int pieces) {
            worker_.report(stop, [this, soFar, pieces] { emit progressed(soFar, pieces); });
        };
        return coach::reviewOf(turns, content::openerIndex(), coach::Urgency::Awaited, stop, reportProgress);
    };
    worker_.replace(std::move(job), [this](const std::optional<coach::Review>& done) {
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
