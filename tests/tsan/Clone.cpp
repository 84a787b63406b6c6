// QProcess starts a child that shares our memory until it runs its program, and that corrupts ThreadSanitizer's own
// state. This clone() stands in for the C library's, and gives the child a copy of the memory as fork() would.

#include <cstdarg>
#include <sched.h>

extern "C" int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, ...);

extern "C" int clone(int (*fn)(void*), void* stack, int flags, void* arg, ...) noexcept
{
    std::va_list more;
    va_start(more, arg);
    int* processDescriptor = va_arg(more, int*);
    va_end(more);
    return __interceptor_clone(fn, stack, flags & ~(CLONE_VM | CLONE_VFORK), arg, processDescriptor, nullptr, nullptr);
}
