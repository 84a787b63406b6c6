#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace fangkuai {

/// Runs one job at a time on a thread of its own, which the first job starts. Destroying it cancels and waits.
class Thinker : public QObject {
    Q_OBJECT

public:
    /// A running job's link to the thread that started it.
    class Job {
    public:
        [[nodiscard]] const std::stop_token& stopToken() const { return stop_; }
        /// Calls \a function on the thinker's own thread, unless the job has been cancelled by then.
        void report(std::function<void()> function) const;

    private:
        friend class Thinker;
        Job(Thinker& thinker, std::stop_token stop) : thinker_(&thinker), stop_(std::move(stop)) {}

        Thinker* thinker_;
        std::stop_token stop_;
    };

    explicit Thinker(QObject* parent = nullptr);
    ~Thinker() override;

    /// Cancels the job before it.
    void start(std::function<void(const Job&)> work);
    /// Returns at once, and no further report of the job arrives.
    void cancel();

private:
    QThreadPool pool_;
    std::stop_source stop_;
};

} // namespace fangkuai
