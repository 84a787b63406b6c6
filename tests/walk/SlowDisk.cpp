#include "walk/SlowDisk.h"

#include <QThread>

namespace fangkuai::test {

SlowDisk& SlowDisk::instance()
{
    return dynamic_cast<SlowDisk&>(*QCoreApplication::instance());
}

void SlowDisk::hold()
{
    const std::scoped_lock lock(mutex_);
    isHeld_ = true;
}

void SlowDisk::runOneJob()
{
    std::unique_lock lock(mutex_);
    mayRunOne_ = waiting_ > 0;
    changed_.notify_all();
    changed_.wait(lock, [this] { return !mayRunOne_ && running_ == 0; });
}

void SlowDisk::release()
{
    const std::scoped_lock lock(mutex_);
    isHeld_ = false;
    changed_.notify_all();
}

bool SlowDisk::notify(QObject* receiver, QEvent* event)
{
    // Quitting is the one time at which the program may wait for the disk.
    if (event->type() == QEvent::Close && receiver->inherits("QMainWindow"))
        release();
    if (event->type() != QEvent::MetaCall || QThread::currentThread()->objectName() != "Files")
        return QApplication::notify(receiver, event);

    std::unique_lock lock(mutex_);
    ++waiting_;
    changed_.wait(lock, [this] { return !isHeld_ || std::exchange(mayRunOne_, false); });
    --waiting_;
    ++running_;
    lock.unlock();
    const bool handled = QApplication::notify(receiver, event);
    lock.lock();
    --running_;
    changed_.notify_all();
    return handled;
}

} // namespace fangkuai::test
