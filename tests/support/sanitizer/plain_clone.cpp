// Linked into the tests only under the thread sanitizer, which takes every `clone` for a fork and
// aborts when the child shares the memory, as those of QProcess do. This gives it a real fork.

#ifdef __linux__

#include <cstdarg>
#include <linux/sched.h>

extern "C" {

int __clone(int (*run)(void*), void* stack, int flags, void* argument, ...);

[[gnu::visibility("default")]] int clone(int (*run)(void*), void* stack, int flags, void* argument,
                                         ...)
{
    std::va_list rest;
    va_start(rest, argument);
    int* handle = va_arg(rest, int*);
    va_end(rest);
    return __clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, handle);
}
}

#endif
