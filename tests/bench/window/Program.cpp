#include "bench/window/Program.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <thread>

namespace fangkuai::bench {
namespace {

using std::filesystem::path;

path folderOf(pid_t process)
{
    return path("/proc") / std::to_string(process);
}

/// Returns 0 for a thread that has ended.
long statusField(const path& folder, const std::string& name)
{
    std::ifstream status(folder / "status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(name + ':'))
            return std::stol(line.substr(name.size() + 1));
    }
    return 0;
}

/// Counts only voluntary switches, because being preempted on a busy machine is not a wake-up.
std::map<path, long> sleepsByThread(pid_t process)
{
    std::map<path, long> sleeps;
    for (const auto& thread : std::filesystem::directory_iterator(folderOf(process) / "task"))
        sleeps[thread] = statusField(thread, "voluntary_ctxt_switches");
    return sleeps;
}

} // namespace

Program::Program(std::span<char*> command)
{
    posix_spawnattr_t inOwnGroup;
    posix_spawnattr_init(&inOwnGroup);
    posix_spawnattr_setflags(&inOwnGroup, POSIX_SPAWN_SETPGROUP);
    // Standard output is for the results.
    posix_spawn_file_actions_t outputToErrors;
    posix_spawn_file_actions_init(&outputToErrors);
    posix_spawn_file_actions_adddup2(&outputToErrors, STDERR_FILENO, STDOUT_FILENO);

    const int error = posix_spawnp(&id_, command.front(), &outputToErrors, &inOwnGroup, command.data(), environ);
    posix_spawn_file_actions_destroy(&outputToErrors);
    posix_spawnattr_destroy(&inOwnGroup);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), command.front());
}

Program::~Program()
{
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

std::chrono::nanoseconds cpuTimeOf(pid_t process)
{
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0)
        throw std::runtime_error("the program has ended");
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

double residentMibOf(pid_t process)
{
    return static_cast<double>(statusField(folderOf(process), "VmRSS")) / 1024;
}

double wakeUpsPerSecondOf(pid_t process, std::chrono::seconds period)
{
    auto before = sleepsByThread(process);
    std::this_thread::sleep_for(period);
    long wakeUps = 0;
    for (const auto& [thread, sleeps] : sleepsByThread(process))
        wakeUps += std::max(sleeps - before[thread], 0L);
    return static_cast<double>(wakeUps) / static_cast<double>(period.count());
}

} // namespace fangkuai::bench
