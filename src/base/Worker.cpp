#include "base/Worker.h"

#include <QCoreApplication>
#include <QThread>

#include <array>

namespace fangkuai {
namespace {

/// A debugger shows the thread under this name.
QString nameOf(Worker::Kind kind)
{
    constexpr std::array names{"Files", "Computing", "System"};
    return QString::fromLatin1(names.at(static_cast<std::size_t>(kind)));
}

} // namespace

Worker::Worker(Kind kind) : kind_(kind)
{
}

Worker::~Worker()
{
    if (!thread_)
        return;
    cancel();
    // The request to quit queues behind the jobs, so none of them is dropped.
    QMetaObject::invokeMethod(inbox_, [thread = thread_.get()] { thread->quit(); }, Qt::QueuedConnection);

    // An adopted object gets a moment to close its device. A job that is still running is not waited for at all.
    const std::chrono::milliseconds patience{isIdle() ? 100 : 0};
    if (thread_->wait(kind_ == Kind::System ? QDeadlineTimer(patience) : QDeadlineTimer(QDeadlineTimer::Forever)))
        return;
    // A running QThread must not be destroyed, so it is given to a parent that is never destroyed, not even at exit.
    static QObject& stuckThreads = *new QObject;
    connect(thread_.get(), &QThread::finished, thread_.get(), &QObject::deleteLater);
    thread_.release()->setParent(&stuckThreads);
}

void Worker::start()
{
    if (thread_)
        return;
    thread_ = std::make_unique<QThread>();
    thread_->setObjectName(nameOf(kind_));
    inbox_ = new QObject;
    adopt(std::unique_ptr<QObject>(inbox_));
    thread_->start(kind_ == Kind::Computing ? QThread::LowPriority : QThread::InheritPriority);
}

void Worker::adopt(std::unique_ptr<QObject> object)
{
    start();
    object->moveToThread(thread_.get());
    connect(thread_.get(), &QThread::finished, object.release(), &QObject::deleteLater);
}

void Worker::enqueue(std::function<Call()> job)
{
    start();
    ++unanswered_;
    // Results are posted to the QThread object. It lives on the owner's thread and, unlike the worker, outlives any
    // job.
    auto run = [job = std::move(job), thread = thread_.get(), worker = QPointer(this)] {
        auto answer = [call = job(), worker] {
            if (!worker)
                return;
            --worker->unanswered_;
            call();
        };
        QMetaObject::invokeMethod(thread, std::move(answer), Qt::QueuedConnection);
    };
    QMetaObject::invokeMethod(inbox_, std::move(run), Qt::QueuedConnection);
}

std::stop_token Worker::renewStop()
{
    cancel();
    stop_ = {};
    return stop_.get_token();
}

void Worker::report(const std::stop_token& stop, std::function<void()> call) const
{
    auto unlessCancelled = [stop, call = std::move(call)] {
        if (!stop.stop_requested())
            call();
    };
    QMetaObject::invokeMethod(thread_.get(), std::move(unlessCancelled), Qt::QueuedConnection);
}

void Worker::finish()
{
    // Handing back one result may post another job.
    while (!isIdle()) {
        QMetaObject::invokeMethod(inbox_, [] {}, Qt::BlockingQueuedConnection);
        QCoreApplication::sendPostedEvents(thread_.get(), QEvent::MetaCall);
    }
}

} // namespace fangkuai
