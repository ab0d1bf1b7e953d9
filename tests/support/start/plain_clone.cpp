// Gives QProcess a plain fork in place of its `clone`. The thread sanitizer aborts when a child
// shares the memory, and qemu refuses to give a handle of the child.

#ifdef __linux__

#include <cstdarg>
#include <linux/sched.h>
#include <sys/syscall.h>
#include <unistd.h>

extern "C" [[gnu::visibility("default")]] int clone(int (*run)(void*), void* /*stack*/, int flags,
                                                    void* argument, ...)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(run(argument));
    if (child > 0 && (flags & CLONE_PIDFD) != 0) {
        std::va_list rest;
        va_start(rest, argument);
        *va_arg(rest, int*) = static_cast<int>(syscall(SYS_pidfd_open, child, 0));
        va_end(rest);
    }
    return child;
}

#endif
