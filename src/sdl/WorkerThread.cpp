#include "sdl/WorkerThread.h"

namespace fangkuai {

WorkerThread::WorkerThread(const QString& name, std::unique_ptr<QObject> worker)
{
    worker->moveToThread(thread_.get());
    QObject::connect(thread_.get(), &QThread::finished, worker.release(), &QObject::deleteLater);
    thread_->setObjectName(name);
    thread_->start();
}

WorkerThread::~WorkerThread()
{
    constexpr std::chrono::milliseconds patience{100};
    thread_->quit();
    if (thread_->wait(QDeadlineTimer(patience)))
        return;
    // A running QThread must not be destroyed. This one ends by itself or with the process.
    QThread* const abandoned = thread_.release();
    QObject::connect(abandoned, &QThread::finished, abandoned, &QObject::deleteLater);
}

} // namespace fangkuai
