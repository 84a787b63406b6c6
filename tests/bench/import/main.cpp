// What it costs to open a match. Without arguments it makes one of 2 MB, and one of 15, from a sample's rounds. Given
// files, it measures the first, and if there are more, says how often playing on from a turn repeats the recorded game.
#include "data/import/PlayingOn.h"
#include "data/import/Samples.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryFile>

#include <cstdio>
#include <ctime>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

constexpr double megabyte = 1e6;

template <class Work>
double leastCpuMillisOf(Work work)
{
    constexpr int runs = 5;
    double least = 1e9;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

/// Returns the most memory that this process has had so far, or 0 on a system that does not say.
double peakBytes()
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:")).simplified().split(' ').value(1).toDouble() * 1024;
}

/// Returns whether a file of about 2 MB or less is within its budget. The memory is right only for a process's first
/// file.
bool measure(const QString& path)
{
    constexpr double mostMillis = 100;
    constexpr double mostBytes = 50 * megabyte;
    const double before = peakBytes();
    const bool opens = std::holds_alternative<ImportedFile>(readGameFile(path));
    const double bytes = peakBytes() - before;
    const double millis = leastCpuMillisOf([&] { return readGameFile(path); });
    const QByteArray text = contentsOf(path);
    const double parsing = leastCpuMillisOf([&] { return QJsonDocument::fromJson(text); });
    const double size = static_cast<double>(text.size()) / megabyte;
    std::printf("%.1f MB: %.0f ms of CPU, %.1f times what Qt needs to parse it; %.0f MB of memory\n", size, millis,
                millis / parsing, bytes / megabyte);
    return opens && (size > 2.2 || (millis <= mostMillis && bytes <= mostBytes));
}

/// Each size is measured in a process of its own, so that the memory of making it does not count.
bool measureMatchOf(double megabytes)
{
    QTemporaryFile file;
    return file.open() && file.write(sampleMatchOf(qRound(megabytes * megabyte))) > 0 && file.flush()
        && QProcess::execute(QCoreApplication::applicationFilePath(), {file.fileName()}) == 0;
}

void reportPlayingOn(const QStringList& paths)
{
    constexpr std::size_t ahead = 20;
    std::array<std::array<int, 2>, 2> counts{};
    for (const QString& path : paths) {
        const GameFile read = readGameFile(path);
        const auto* file = std::get_if<ImportedFile>(&read);
        for (std::size_t round = 0; file != nullptr && file->isMatch && round < file->rounds.size(); ++round) {
            for (const ImportedGame& game : file->rounds[round]) {
                const Transcript* played = game.transcript();
                for (std::size_t turn = 0; played != nullptr && turn + ahead <= played->turns.size();
                     turn += 5 * ahead / 2) {
                    auto& [tries, repeats] = counts[played->standard.ruleSet().whole() == rulesets::league ? 0 : 1];
                    ++tries;
                    repeats += turnsThatRepeat(*played, turn) >= ahead ? 1 : 0;
                }
            }
        }
    }
    std::printf(
        "the same moves give the same %zu boards from %d of %d turns in League, and %d of %d under other rules\n",
        ahead, counts[0][1], counts[0][0], counts[1][1], counts[1][0]);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList paths = QCoreApplication::arguments().sliced(1);
    if (paths.isEmpty())
        return measureMatchOf(2) && measureMatchOf(15) ? 0 : 1;
    const bool isWithinBudget = measure(paths.first());
    if (paths.size() > 1)
        reportPlayingOn(paths);
    return isWithinBudget ? 0 : 1;
}
