// Measures any X11 falling-block game from outside, and prints one "name value" line for each figure. "Key to pixel"
// runs from the key event until the X server's picture of the board changes. CPU time is taken over those taps, and
// memory is what is resident after them. A machine's speed drifts, so the bare window takes turns with the game.
#include "bench/window/Camera.h"
#include "bench/window/Program.h"

#include <algorithm>
#include <iostream>
#include <numeric>
#include <random>
#include <sstream>
#include <thread>

using namespace fangkuai::bench;
using namespace std::chrono_literals;
using std::this_thread::sleep_for;

namespace {

constexpr auto usage = R"(usage: xprobe --bare PROGRAM [--start STEPS] [--pause STEPS] [--area L,T,R,B] -- COMMAND...

PROGRAM is the bare window that the game is compared with.
STEPS is a comma-separated list of keys ("Return", "Control_L+n") and clicks ("@50:40", in percent of the window).
--area is the part of the window, in percent, that holds the board.
$DISPLAY needs a window manager and no windows.)";

constexpr int timedLaunches = 31;
constexpr int taps = 120;
constexpr auto patience = 15s;

using Milliseconds = std::chrono::duration<double, std::milli>;

struct Options {
    std::string start;
    std::string pause;
    Rect areaPercent{0, 0, 100, 100};
    std::array<char*, 2> bare{};
    std::span<char*> command;
};

Rect parseArea(const char* text)
{
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    if (std::sscanf(text, "%d,%d,%d,%d", &left, &top, &right, &bottom) != 4 || left >= right || top >= bottom)
        throw std::invalid_argument(usage);
    return {left, top, right - left, bottom - top};
}

Options parseOptions(std::span<char*> arguments)
{
    Options options;
    for (; arguments.size() >= 2; arguments = arguments.subspan(2)) {
        const std::string_view name = arguments[0];
        if (name == "--" && options.bare[0] != nullptr) {
            options.command = arguments.subspan(1);
            return options;
        }
        if (name == "--bare")
            options.bare[0] = arguments[1];
        else if (name == "--start")
            options.start = arguments[1];
        else if (name == "--pause")
            options.pause = arguments[1];
        else if (name == "--area")
            options.areaPercent = parseArea(arguments[1]);
        else
            break;
    }
    throw std::invalid_argument(usage);
}

std::vector<std::string> split(const std::string& text, char separator)
{
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);)
        parts.push_back(part);
    return parts;
}

Rect partOf(Rect whole, Rect percent)
{
    return {whole.x + whole.width * percent.x / 100, whole.y + whole.height * percent.y / 100,
            whole.width * percent.width / 100, whole.height * percent.height / 100};
}

Milliseconds medianOf(std::vector<Milliseconds> times)
{
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void report(std::string_view name, double value)
{
    std::cout << name << ' ' << value << '\n';
}

void waitUntil(const std::function<bool()>& condition, const char* failure)
{
    for (const auto deadline = Clock::now() + patience; !condition(); sleep_for(1ms)) {
        if (Clock::now() > deadline)
            throw std::runtime_error(failure);
    }
}

void awaitEmptyDesktop(const Desktop& desktop)
{
    waitUntil([&] { return !desktop.firstWindow(); }, "another window is open on this display");
    // The window manager is still tidying up.
    sleep_for(100ms);
}

Window awaitWindow(const Desktop& desktop)
{
    std::optional<Window> window;
    waitUntil([&] { return (window = desktop.firstWindow()).has_value(); }, "no window appeared");
    return *window;
}

bool showsSomething(const Pixels& pixels)
{
    constexpr int pixelsOfAPicture = 1000;
    return std::ssize(pixels) - std::ranges::count(pixels, pixels.front()) > pixelsOfAPicture;
}

bool showsAMove(const Pixels& before, const Pixels& after)
{
    constexpr int pixelsOfAMove = 150;
    return std::transform_reduce(before.begin(), before.end(), after.begin(), 0, std::plus(), std::not_equal_to())
        > pixelsOfAMove;
}

Milliseconds timeToFirstPicture(const Desktop& desktop, std::span<char*> command)
{
    awaitEmptyDesktop(desktop);
    const auto launched = Clock::now();
    const Program program(command);
    Camera camera(desktop, desktop.placeOf(awaitWindow(desktop)));
    if (const auto now = Clock::now(); showsSomething(camera.grab()))
        return now - launched;
    if (const auto drawn = camera.await(showsSomething, launched + patience))
        return *drawn - launched;
    throw std::runtime_error("nothing was drawn");
}

void measureLaunch(const Desktop& desktop, Options& options)
{
    // The first launches only fill the caches.
    timeToFirstPicture(desktop, options.bare);
    timeToFirstPicture(desktop, options.command);
    std::vector<Milliseconds> bare;
    std::vector<Milliseconds> game;
    for (int launch = 0; launch < timedLaunches; ++launch) {
        bare.push_back(timeToFirstPicture(desktop, options.bare));
        game.push_back(timeToFirstPicture(desktop, options.command));
    }
    report("bare_launch_ms", medianOf(bare).count());
    report("launch_ms", medianOf(game).count());
}

void perform(Desktop& desktop, const std::string& steps, Rect window)
{
    for (const std::string& step : split(steps, ',')) {
        if (Rect percent; std::sscanf(step.c_str(), "@%d:%d", &percent.x, &percent.y) == 2) {
            const Rect point = partOf(window, percent);
            desktop.click(point.x, point.y);
        } else {
            for (const bool down : {true, false}) {
                for (const std::string& key : split(step, '+'))
                    desktop.setKey(key, down);
                sleep_for(30ms);
            }
        }
        sleep_for(600ms);
    }
}

struct Tapping {
    std::vector<Milliseconds> latencies;
    double cpuPercent = 0;
    double memoryMib = 0;
};

Tapping tapLeftAndRight(Desktop& desktop, Rect board, pid_t process, int count)
{
    Camera camera(desktop, board);
    // Irregular gaps, so that a frame clock cannot fall in step.
    std::mt19937 random(1);
    std::uniform_int_distribution gapMs(90, 130);
    std::vector<Milliseconds> latencies;

    const auto began = Clock::now();
    const auto cpuBefore = cpuTimeOf(process);
    for (int tap = 0; tap < count; ++tap) {
        const std::string key = tap % 2 == 0 ? "Left" : "Right";
        const Pixels before = camera.grab();
        const auto pressed = Clock::now();
        desktop.setKey(key, true);
        const auto moved = camera.await([&](const Pixels& now) { return showsAMove(before, now); }, pressed + 150ms);
        desktop.setKey(key, false);
        if (moved)
            latencies.emplace_back(*moved - pressed);
        sleep_for(std::chrono::milliseconds(gapMs(random)));
    }
    if (std::ssize(latencies) < count * 3 / 4)
        throw std::runtime_error("the piece does not answer Left and Right");
    return {latencies, 100 * Milliseconds(cpuTimeOf(process) - cpuBefore) / (Clock::now() - began),
            residentMibOf(process)};
}

void report(const std::string& prefix, const Tapping& tapping)
{
    report(prefix + "cpu_percent", tapping.cpuPercent);
    report(prefix + "latency_ms", medianOf(tapping.latencies).count());
    report(prefix + "memory_mib", tapping.memoryMib);
}

/// The command may be a wrapper, so it is the window that says which process to measure.
pid_t processOf(const Desktop& desktop, Window window)
{
    const auto process = desktop.ownerOf(window);
    if (!process)
        throw std::runtime_error("the window does not name its process");
    return *process;
}

Tapping tapBareWindow(Desktop& desktop, Options& options)
{
    awaitEmptyDesktop(desktop);
    const Program program(options.bare);
    const Window window = awaitWindow(desktop);
    sleep_for(1s);
    return tapLeftAndRight(desktop, desktop.placeOf(window), processOf(desktop, window), taps / 2);
}

void measurePlay(Desktop& desktop, const Options& options)
{
    awaitEmptyDesktop(desktop);
    const Program program(options.command);
    const Window window = awaitWindow(desktop);
    sleep_for(1s);
    const pid_t process = processOf(desktop, window);
    const Rect place = desktop.placeOf(window);
    perform(desktop, options.start, place);
    // Long enough for a countdown.
    sleep_for(3s);
    report("", tapLeftAndRight(desktop, partOf(place, options.areaPercent), process, taps));

    perform(desktop, options.pause, place);
    // Long enough for a "Paused" banner to fade and an audio device to close.
    sleep_for(3s);
    report("paused_wakeups", wakeUpsPerSecondOf(process, 3s));

    const Window other = desktop.openOtherWindow();
    waitUntil([&] { return desktop.activeWindow() != window; }, "the window keeps the focus");
    sleep_for(1s);
    report("inactive_wakeups", wakeUpsPerSecondOf(process, 3s));
    desktop.close(other);
}

} // namespace

int main(int argc, char** argv)
{
    try {
        Options options = parseOptions(std::span(argv, argc).subspan(1));
        Desktop desktop;
        measureLaunch(desktop, options);
        Tapping bare = tapBareWindow(desktop, options);
        measurePlay(desktop, options);
        std::ranges::copy(tapBareWindow(desktop, options).latencies, std::back_inserter(bare.latencies));
        report("bare_", bare);
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << "xprobe: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
