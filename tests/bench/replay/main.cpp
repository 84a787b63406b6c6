// Measures how fast replays are verified and sought in, and how that grows with their length.
//
// The targets are 10,000 times real time, any seek within a 60 Hz frame, a cost that grows no faster than the length,
// and 300 MB for a verified game and its viewer. Nearly all of that memory is their two copies of the log.
#include "bench/replay/DenseReplay.h"
#include "bench/replay/HeapMeter.h"
#include "data/formats/ReplayFile.h"
#include "game/replay/ReplayCursor.h"
#include "support/RandomPlayer.h"

#include <algorithm>
#include <cstdio>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

using FractionalMillis = std::chrono::duration<double, std::milli>;

struct Figures {
    FractionalMillis verifying;
    double peakMegabytes;
};

/// Returns the best time of a few runs, since the slower ones measure the rest of the machine.
template <class Work>
FractionalMillis timeOf(Work work)
{
    FractionalMillis best = FractionalMillis::max();
    for (int run = 0; run < 5; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min<FractionalMillis>(best, std::chrono::steady_clock::now() - start);
    }
    return best;
}

/// Plays a key every 150 ms in Practice, whose gravity stays playable for hours and whose undo costs the most memory.
QByteArray gameLasting(Millis length)
{
    for (std::uint64_t seed = 0;; ++seed) {
        Playthrough playthrough(Setup::of(GameKind::Practice, seed));
        playthrough.apply(Seat::First, SetLevel{5});
        while (playthrough.now() < length && !playthrough.match().game().isOver())
            playTidily(playthrough, 1, 150ms);
        if (playthrough.now() >= length)
            return replayText(playthrough.replay());
    }
}

Playthrough verified(const QByteArray& text)
{
    return std::get<Playthrough>(readReplay(text));
}

FractionalMillis slowestSeek(ReplayCursor& cursor)
{
    FractionalMillis slowest{};
    for (Millis time = cursor.length(); time > 0ms; time -= 997ms)
        slowest = std::max(slowest, timeOf([&] { cursor.seek(time); }));
    return slowest;
}

Figures report(std::chrono::minutes length)
{
    const QByteArray text = gameLasting(length);
    const HeapMeter meter;
    const Playthrough playthrough = verified(text);
    ReplayCursor cursor(playthrough.replay());
    const double peakMegabytes = static_cast<double>(meter.peakBytes()) / 1e6;
    const FractionalMillis verifying = timeOf([&] { verified(text); });

    std::printf("%7d %7d %8.0f %10.2f %12.0f %8.3f %8.1f\n", static_cast<int>(length.count()),
                playthrough.match().game().tally().pieces, static_cast<double>(text.size()) / 1e3, verifying.count(),
                cursor.length() / verifying, slowestSeek(cursor).count(), peakMegabytes);
    return {verifying, peakMegabytes};
}

void reportLargest(const DenseReplay& dense)
{
    const QByteArray text = dense.text(largestReplay);
    const HeapMeter meter;
    Playthrough playthrough = verified(text);
    const ReplayCursor cursor(playthrough.replay());
    const double peakMegabytes = static_cast<double>(meter.peakBytes()) / 1e6;
    std::printf("%-14s %8.3f %8.0f\n", dense.name, timeOf([&] { playthrough.undo(); }).count(), peakMegabytes);
}

} // namespace

int main()
{
    std::puts("minutes  pieces  file kB  verify ms  x real time  seek ms  peak MB");
    const std::array all{report(6min), report(60min), report(600min)};
    for (std::size_t i = 1; i < all.size(); ++i) {
        std::printf("Ten times the length: %.1f times the time, %.1f times the memory\n",
                    all[i].verifying / all[i - 1].verifying, all[i].peakMegabytes / all[i - 1].peakMegabytes);
    }

    std::puts("\n16 MiB of       undo ms  peak MB");
    for (const DenseReplay& dense : denseReplays())
        reportLargest(dense);
}
