#pragma once

#include <QPointer>
#include <QThreadPool>

namespace fangkuai {

/// Does jobs one after another on a thread of its own, so that the interface never waits for a disk or a lock.
///
/// Jobs use no thread_local with a destructor: under MinGW the program then crashes when the thread ends, or hangs on
/// exit. QRegularExpression has one, and so QDir's name filters are out too.
class Worker : public QObject {
public:
    Worker();

    /// Hands what \a job returns to \a then, on the caller's thread, unless \a receiver is gone by that time.
    template <class Job, class Then>
    void post(Job job, const QObject* receiver, Then then)
    {
        ++unanswered_;
        pool_.start([this, job = std::move(job), then = std::move(then), alive = QPointer(receiver)] {
            auto deliver = [this, then, alive, answer = job()]() mutable {
                --unanswered_;
                if (alive)
                    then(std::move(answer));
            };
            QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
        });
    }

    [[nodiscard]] bool isIdle() const { return unanswered_ == 0; }
    /// Blocks until every job is done and answered. For when the program ends.
    void finish();

private:
    QThreadPool pool_;
    int unanswered_ = 0;
};

} // namespace fangkuai
