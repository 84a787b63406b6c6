// The system's Qt is not built with ThreadSanitizer, which therefore misses the lock of each thread's event queue and
// takes every queued call for a race. This file tells it the order that Qt guarantees: a call is queued before it is
// made, and made before it is destroyed, on whichever threads those happen.

#include <QObject>

#include <memory>
#include <sanitizer/tsan_interface.h>

#define FANGKUAI_INVOKE                                                                                                \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"

namespace fangkuai::tsan {

using Slot = QtPrivate::QSlotObjectBase;

namespace {

/// Stands in the queue in place of a call, and reports each step of that call's life to the sanitizer.
class OrderedCall : public Slot {
public:
    /// If the caller waits for the call, the end of the call is reported at the address \a done.
    OrderedCall(Slot* call, void* done) : Slot(&carryOut), call_(call), done_(done) { __tsan_release(this); }

private:
    static void carryOut(int operation, Slot* base, QObject* receiver, void** arguments, bool* /*isEqual*/)
    {
        __tsan_acquire(base);
        auto* self = static_cast<OrderedCall*>(base);
        if (operation == Destroy) {
            std::unique_ptr<OrderedCall>(self)->call_->destroyIfLastRef();
            return;
        }
        self->call_->call(receiver, arguments);
        if (self->done_ != nullptr)
            __tsan_release(self->done_);
        __tsan_release(base);
    }

    Slot* call_;
    void* done_;
};

} // namespace

// The linker sends our calls of QMetaObject::invokeMethodImpl to the second function, and the first is Qt's own.
bool invokeInQt(QObject* receiver, Slot* call, Qt::ConnectionType type, void* result) asm("__real_" FANGKUAI_INVOKE);
bool invoke(QObject* receiver, Slot* call, Qt::ConnectionType type, void* result) asm("__wrap_" FANGKUAI_INVOKE);

bool invoke(QObject* receiver, Slot* call, Qt::ConnectionType type, void* result)
{
    char done = 0;
    const bool waits = type == Qt::BlockingQueuedConnection;
    const bool isInvoked = invokeInQt(receiver, new OrderedCall(call, waits ? &done : nullptr), type, result);
    if (waits)
        __tsan_acquire(&done);
    return isInvoked;
}

} // namespace fangkuai::tsan
