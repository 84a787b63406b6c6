// How large ten seconds of play are as a GIF, in each theme, how long they take to make, and how long the window waits
// meanwhile. Given a folder, it leaves the clips there.
#include "data/storage/Disk.h"
#include "window/WindowDriver.h"
#include "window/clip/BusyPlay.h"
#include "window/clip/ClipEncoder.h"
#include "window/kit/ClipJob.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

struct Look {
    const char* name;
    Theme theme;
};

std::vector<Look> allLooks()
{
    Theme ornate = Theme::light();
    ornate.patterns = true;
    ornate.blockStyle = BlockStyle::Porcelain;
    return {{"dark", Theme::dark()},   {"light", Theme::light()},       {"contrast", Theme::highContrast()},
            {"retro", Theme::retro()}, {"handheld", Theme::handheld()}, {"patterns", ornate}};
}

int piecesIn(const Footage& footage)
{
    int pieces = 0;
    for (const Footage::Frame& frame : footage.frames) {
        for (const Effect& effect : frame.front().effects)
            pieces += effect.kind == Effect::Kind::Lock || effect.kind == Effect::Kind::Clear ? 1 : 0;
    }
    return pieces;
}

void measure(const char* name, const Footage& footage, const QString& folder)
{
    std::printf("%-14s %6d", name, piecesIn(footage));
    std::chrono::duration<double> slowest{};
    for (const Look& look : allLooks()) {
        const auto start = std::chrono::steady_clock::now();
        const QByteArray gif = std::get<QByteArray>(encodeClip(footage, look.theme));
        slowest = std::max<std::chrono::duration<double>>(slowest, std::chrono::steady_clock::now() - start);
        std::printf(" %9d", static_cast<int>(gif.size() / 1000));
        if (!folder.isEmpty() && Disk::replace(QStringLiteral("%1/%2, %3.gif").arg(folder, name, look.name), gif))
            qFatal("cannot write to that folder");
    }
    std::printf(" %9.2f\n", slowest.count());
}

/// Saves the longest clip, and times each turn of the event loop from the job's creation to its deletion.
void measureWindow(const WindowDriver& driver)
{
    QElapsedTimer turn;
    turn.start();
    const QPointer job(new ClipJob([] { return noisyFootage(Stretch::longest); }, Theme::light(),
                                   driver.home.folder.filePath("clip.gif"), &driver.window()));
    qint64 longest = 0;
    while (job) {
        QTest::qWait(1);
        longest = std::max(longest, turn.restart());
    }
    std::printf("While a minute of noise is saved, the window waits at most %d ms\n", static_cast<int>(longest));
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const WindowDriver driver;
    const QString folder = QApplication::arguments().value(1);
    std::printf("%-14s %6s", "kB for 10 s", "pieces");
    for (const Look& look : allLooks())
        std::printf(" %9s", look.name);
    std::printf(" %9s\n", "slowest, s");
    measure("one board", tidyFootage(GameKind::Marathon, 120ms, 10s), folder);
    measure("two boards", tidyFootage(GameKind::Versus, 40ms, 10s), folder);
    measure("two, very fast", tidyFootage(GameKind::Versus, 5ms, 10s), folder);
    measure("noise", noisyFootage(10s), folder);
    measure("noise, 60 s", noisyFootage(Stretch::longest), folder);
    measureWindow(driver);
}
