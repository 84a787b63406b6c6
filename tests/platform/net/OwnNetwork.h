#pragma once

#include "support/Home.h"

#include <QProcess>

#include <sched.h>
#include <unistd.h>

// Network namespaces, which only Linux has. A test may broadcast or change addresses only inside one.
namespace fangkuai::test {

/// Moves the process into a network namespace of its own, and returns whether that is allowed. It must be called
/// before any thread is started.
inline bool enterOwnNetwork()
{
    const QByteArray asRoot = "0 " + QByteArray::number(getuid()) + " 1";
    if (unshare(CLONE_NEWNET) == 0)
        return true;
    // A user who is not root may still be root of a user namespace.
    if (unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0)
        return false;
    put("/proc/self/uid_map", asRoot);
    return true;
}

/// Runs \a command, and returns whether it succeeded.
inline bool execute(const QString& command)
{
    const QStringList words = QProcess::splitCommand(command);
    return QProcess::execute(words.front(), words.sliced(1)) == 0;
}

} // namespace fangkuai::test
