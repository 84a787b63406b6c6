// The system's Qt is not built with ThreadSanitizer, which therefore misses the lock of each thread's event queue and
// takes every queued call for a race. This file tells it the order that the lock gives: what a thread did before it
// queued a call happens before the call is made.

#include <QEvent>
#include <QThread>

#include <future>
#include <sanitizer/tsan_interface.h>

#define FANGKUAI_INVOKE                                                                                                \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"

namespace fangkuai::tsan {

// The linker sends our calls of QMetaObject::invokeMethodImpl to the second function, and the first is Qt's own.
bool invokeInQt(QObject* receiver, void* call, Qt::ConnectionType type, void* result) asm("__real_" FANGKUAI_INVOKE);
bool invoke(QObject* receiver, void* call, Qt::ConnectionType type, void* result) asm("__wrap_" FANGKUAI_INVOKE);

bool invoke(QObject* receiver, void* call, Qt::ConnectionType type, void* result)
{
    __tsan_release(receiver->thread());
    const bool isInvoked = invokeInQt(receiver, call, type, result);
    if (type == Qt::BlockingQueuedConnection) {
        // The semaphore that Qt has just waited on is hidden too, so wait once more in a way that the sanitizer sees.
        const auto done = std::make_shared<std::promise<void>>();
        QMetaObject::invokeMethod(receiver, [done] { done->set_value(); }, Qt::QueuedConnection);
        done->get_future().wait();
    }
    return isInvoked;
}

namespace {

/// Qt calls this before it delivers any event, with the receiver and the event.
bool beforeEvent(void** arguments)
{
    if (static_cast<const QEvent*>(arguments[1])->type() == QEvent::MetaCall)
        __tsan_acquire(QThread::currentThread());
    return false;
}

[[maybe_unused]] const bool isRegistered = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

} // namespace
} // namespace fangkuai::tsan
