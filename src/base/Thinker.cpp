#include "base/Thinker.h"

#include <utility>

namespace fangkuai {

void Thinker::Job::report(std::function<void()> function) const
{
    const auto unlessCancelled = [stop = stop_, function = std::move(function)] {
        if (!stop.stop_requested())
            function();
    };
    QMetaObject::invokeMethod(thinker_, unlessCancelled, Qt::QueuedConnection);
}

Thinker::Thinker(QObject* parent) : QObject(parent), pool_(this)
{
    pool_.setMaxThreadCount(1);
    pool_.setExpiryTimeout(-1); // An idle thread then sleeps without a timeout.
    pool_.setThreadPriority(QThread::LowPriority);
}

Thinker::~Thinker()
{
    cancel();
    pool_.waitForDone();
}

void Thinker::start(std::function<void(const Job&)> work)
{
    cancel();
    stop_ = {};
    pool_.start([work = std::move(work), job = Job(*this, stop_.get_token())] { work(job); });
}

void Thinker::cancel()
{
    stop_.request_stop();
    pool_.clear();
}

} // namespace fangkuai

#include "moc_Thinker.cpp"
