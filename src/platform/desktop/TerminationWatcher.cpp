#include "platform/desktop/TerminationWatcher.h"

#include <array>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace fangkuai {
namespace {

volatile std::sig_atomic_t pipeWriteEnd = -1;

/// A signal handler may call almost nothing, so it only writes to a pipe that the event loop watches.
void wakeEventLoop(int /*signal*/)
{
    const int interruptedError = errno;
    [[maybe_unused]] const ssize_t written = write(pipeWriteEnd, "", 1);
    errno = interruptedError;
}

void catchSignal(int signal, int flags = 0)
{
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    // Whoever started the program with a signal ignored, as nohup does, wants it to survive that signal.
    if (action.sa_handler == SIG_IGN)
        return;
    action.sa_handler = wakeEventLoop;
    action.sa_flags = SA_RESTART | flags;
    sigaction(signal, &action, nullptr);
}

} // namespace

TerminationWatcher::TerminationWatcher()
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return;
    pipeWriteEnd = ends[1];
    notifier_.setSocket(ends[0]);
    notifier_.setEnabled(true);
    connect(&notifier_, &QSocketNotifier::activated, this, [this] {
        notifier_.setEnabled(false);
        emit terminationRequested();
    });
    catchSignal(SIGTERM);
    catchSignal(SIGHUP);
    // A second Ctrl+C ends the program at once, in case saving hangs.
    catchSignal(SIGINT, static_cast<int>(SA_RESETHAND));
}

} // namespace fangkuai

#include "moc_TerminationWatcher.cpp"
