#pragma once

#include <QApplication>

#include <condition_variable>
#include <mutex>

namespace fangkuai::test {

/// An application whose workers of files can be held up before each job, so that a test decides when storage answers.
/// While they are held, anything that waits for one of them on the interface thread hangs, and so fails the test.
class SlowDisk final : public QApplication {
public:
    using QApplication::QApplication;

    static SlowDisk& instance();

    void hold();
    /// Lets one job run, if any is waiting, and returns when it is done.
    void runOneJob();
    void release();

    bool notify(QObject* receiver, QEvent* event) override;

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    bool isHeld_ = false;
    bool mayRunOne_ = false;
    int waiting_ = 0;
    int running_ = 0;
};

} // namespace fangkuai::test
