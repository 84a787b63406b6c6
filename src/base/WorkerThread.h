#pragma once

#include <QThread>

#include <memory>

namespace fangkuai {

/// A thread for one object whose calls may never return.
class WorkerThread {
public:
    /// Moves \a worker to a new thread, where it is also destroyed.
    WorkerThread(const QString& name, std::unique_ptr<QObject> worker);
    /// Gives the worker a moment to finish, then goes on without it.
    ~WorkerThread();
    Q_DISABLE_COPY_MOVE(WorkerThread)

private:
    std::unique_ptr<QThread> thread_ = std::make_unique<QThread>();
};

} // namespace fangkuai
