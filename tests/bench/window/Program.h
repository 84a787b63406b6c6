#pragma once

#include <sys/types.h>

#include <chrono>
#include <span>

namespace fangkuai::bench {

/// Runs a command, and whatever that starts, for as long as this object lives.
class Program {
public:
    /// \a command is followed by a null pointer, as the end of argv is.
    explicit Program(std::span<char*> command);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

private:
    pid_t id_ = 0;
};

/// Returns the total over all threads of \a process.
std::chrono::nanoseconds cpuTimeOf(pid_t process);
double residentMibOf(pid_t process);
/// Watches all threads of \a process for \a period.
double wakeUpsPerSecondOf(pid_t process, std::chrono::seconds period);

} // namespace fangkuai::bench
