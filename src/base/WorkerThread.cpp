#include "base/WorkerThread.h"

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
    // A running QThread must not be destroyed, so it goes to a parent that never is, not even at exit.
    static QObject& orphanage = *new QObject;
    QObject::connect(thread_.get(), &QThread::finished, thread_.get(), &QObject::deleteLater);
    thread_.release()->setParent(&orphanage);
}

} // namespace fangkuai
