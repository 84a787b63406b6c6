// Times everything that a player can do, on a usual input and one ten times as large, in a new home and an old one.
// It fails if a step holds the interface thread for too long, or if its work grows faster than its input.
//
// usage: bench-tour [--all] [PART...]    A part is "launch", "commands" or the name of a start. --all lists every step.
#include "bench/tour/Commands.h"
#include "bench/tour/Tour.h"

#include <QApplication>

#include <cstdio>

using namespace fangkuai::bench;
using namespace std::chrono_literals;

namespace {

constexpr int largeScale = 10;
constexpr auto longestHold = 50ms;

/// The costs of one step, with the usual and the large input in a new home, and then with both in an old one.
using Row = std::array<std::optional<Cost>, 4>;

/// A little is allowed for noise, for the caches that a large input outgrows, and for sorting.
bool growsTooFast(FractionalMillis usual, FractionalMillis large)
{
    return large > 1.5 * largeScale * usual + 100ms;
}

bool misses(const Row& row)
{
    const auto outgrows = [&](std::size_t usual) {
        return row[usual] && row[usual + 1] && growsTooFast(row[usual]->work, row[usual + 1]->work);
    };
    return outgrows(0) || outgrows(2)
        || std::ranges::any_of(row, [](const auto& cost) { return cost && cost->longestHold > longestHold; });
}

FractionalMillis longestHoldIn(const Row& row)
{
    FractionalMillis longest{};
    for (const std::optional<Cost>& cost : row)
        longest = std::max(longest, cost.value_or(Cost()).longestHold);
    return longest;
}

void print(const QString& step, const Row& row)
{
    for (const auto figure : {&Cost::longestHold, &Cost::work}) {
        for (const std::optional<Cost>& cost : row)
            std::printf("%6s", cost ? qPrintable(QString::number(((*cost).*figure).count(), 'f', 0)) : "-");
        std::printf("  ");
    }
    std::printf("%s%s\n", misses(row) ? "MISSED " : "", qUtf8Printable(step));
}

QMap<QString, Row> tourWindow(const std::function<bool(const QString&)>& isWanted)
{
    QMap<QString, Row> rows;
    for (std::size_t column = 0; column < std::tuple_size_v<Row>; ++column) {
        Tour tour(column < 2 ? Tour::Age::New : Tour::Age::Old, column % 2 == 0 ? 1 : largeScale);
        Tour::Costs costs = isWanted("launch") ? tour.launch() : Tour::Costs();
        for (const Start& start : allStarts()) {
            if (!isWanted(start.name))
                continue;
            std::fprintf(stderr, "Column %zu: %s\n", column + 1, qPrintable(start.name));
            costs.insert(tour.explore(start));
        }
        for (const auto& [step, cost] : costs.asKeyValueRange())
            rows[step][column] = cost;
    }
    return rows;
}

bool reportWindow(const QMap<QString, Row>& rows, bool listsAll)
{
    constexpr qsizetype usuallyListed = 20;
    QStringList steps = rows.keys();
    std::ranges::stable_sort(steps, std::greater(), [&](const QString& step) { return longestHoldIn(rows[step]); });
    std::printf("%-26s%s\n", "Longest hold, ms", "Work, ms of CPU");
    std::printf("%s\n", QByteArray("   new  10 x   old  10 x  ").repeated(2).constData());
    for (qsizetype index = 0; index < steps.size(); ++index) {
        if (listsAll || index < usuallyListed || misses(rows[steps[index]]))
            print(steps[index], rows[steps[index]]);
    }
    const qsizetype missed = std::ranges::count_if(rows, misses);
    std::printf("%lld of %lld steps miss a target.\n", missed, steps.size());
    return missed == 0;
}

bool reportCommands()
{
    const auto usual = timeCommands(Inputs(1));
    const auto large = timeCommands(Inputs(largeScale));
    bool met = true;
    std::printf("%-14s%8s%8s\n", "ms of CPU", "usual", "10 x");
    for (const auto& [name, time] : usual.asKeyValueRange()) {
        const bool isMissed = growsTooFast(time, large[name]);
        std::printf("%-14s%8.0f%8.0f%s\n", qPrintable(name), time.count(), large[name].count(),
                    isMissed ? " MISSED" : "");
        met = met && !isMissed;
    }
    return met;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    qputenv("SDL_AUDIODRIVER", "dummy");
    QStringList parts = QApplication::arguments().mid(1);
    const bool listsAll = parts.removeAll("--all") > 0;
    const auto isWanted = [&parts](const QString& part) { return parts.isEmpty() || parts.contains(part); };

    const bool commandsHold = !isWanted("commands") || reportCommands();
    const bool windowHolds = parts == QStringList{"commands"} || reportWindow(tourWindow(isWanted), listsAll);
    return commandsHold && windowHolds ? 0 : 1;
}
