#pragma once

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>
#include <stop_token>

class QThread;

namespace fangkuai {

/// Does work in the background, so that the interface need not wait for a disk, a search or the system.
///
/// A worker has one thread, which starts with its first job. Jobs run there in the order in which they were posted, and
/// their results are handed back on the thread that owns the worker. Declare a worker after the members that its jobs
/// use, so that it is destroyed before them.
///
/// A job must not use a thread_local that has a destructor: under MinGW the program then crashes when the thread ends,
/// or hangs on exit. QRegularExpression has one, and QDir's name filters use QRegularExpression.
class Worker : public QObject {
public:
    enum class Kind : std::uint8_t {
        /// Reads and writes files. The destructor waits until every job is done.
        Files,
        /// Searches or paints, at a low priority. The destructor cancels the job, and waits for it to stop.
        Computing,
        /// Calls a device or a service that may never answer. The destructor leaves a stuck thread behind, so the jobs
        /// must own all that they use.
        System,
    };

    explicit Worker(Kind kind);
    ~Worker() override;

    /// Runs \a job, and hands its result to \a then unless \a receiver is gone by that time.
    template <class Job, class Then>
    void post(Job job, const QObject* receiver, Then then)
    {
        enqueue([job = std::move(job), then = std::move(then), alive = QPointer(receiver)]() mutable -> Call {
            return [then = std::move(then), alive, result = job()]() mutable {
                if (alive)
                    then(std::move(result));
            };
        });
    }

    /// Cancels the job that was last given to this function, and runs \a job in its place. The job takes a
    /// std::stop_token. Its result is handed to \a then, unless it has been cancelled in its turn.
    template <class Job, class Then>
    void replace(Job job, Then then)
    {
        enqueue([job = std::move(job), then = std::move(then), stop = renewStop()]() mutable -> Call {
            if (stop.stop_requested())
                return [] {};
            return [then = std::move(then), stop, result = job(stop)]() mutable {
                if (!stop.stop_requested())
                    then(std::move(result));
            };
        });
    }

    /// Asks the job that was given to replace() to stop, and returns at once. Nothing more is heard from that job.
    void cancel() { stop_.request_stop(); }

    /// Lets a running job tell of its progress: \a call is made on the owner's thread, unless the job with this \a stop
    /// token has been cancelled by then.
    void report(const std::stop_token& stop, std::function<void()> call) const;

    /// Moves \a object to the worker's thread, where its slots and timers then run, and where it is destroyed.
    void adopt(std::unique_ptr<QObject> object);

    [[nodiscard]] bool isStarted() const { return thread_ != nullptr; }
    /// Whether every job has been done and its result handed back.
    [[nodiscard]] bool isIdle() const { return unanswered_ == 0; }
    /// Blocks until the worker is idle. Only tests and the ending program may call it.
    void finish();

private:
    using Call = std::function<void()>;

    /// \a job returns the call that is then made on the owner's thread.
    void enqueue(std::function<Call()> job);
    /// Cancels the job that was last given to replace(), and returns the token for the next.
    std::stop_token renewStop();
    void start();

    Kind kind_;
    std::unique_ptr<QThread> thread_;
    /// Jobs are posted to this object, which lives on the thread and is destroyed there.
    QObject* inbox_ = nullptr;
    std::stop_source stop_;
    int unanswered_ = 0;
};

} // namespace fangkuai
