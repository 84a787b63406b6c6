// What simulated players of rising skill achieve in each game, and which medals that earns. It repeats exactly.
#include "ai/bot/Person.h"
#include "data/profile/Awards.h"

#include <algorithm>
#include <cstdio>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

/// Results go from the best to the worst, and those that do not count come last.
QList<Result> resultsOf(const Abilities& abilities, Table table, int games)
{
    QList<Result> results;
    for (int seed = 1; seed <= games; ++seed) {
        const Setup setup = Setup::ofVariant(table.kind, table.variant, seed);
        results.append(Result::of(playedBy(abilities, setup), {}, {}));
    }
    std::ranges::sort(results, [](const Result& one, const Result& other) {
        return one.counts() != other.counts() ? one.counts() : one.beats(other);
    });
    return results;
}

std::string figureOf(const Result& result)
{
    if (result.table.ranking() == Ranking::Score)
        return std::to_string(result.score);
    if (result.grade && result.level)
        return std::string(nameOf(*result.grade)) + " at " + std::to_string(*result.level);
    return result.counts() ? std::to_string(std::chrono::ceil<std::chrono::seconds>(result.time).count()) + " s"
                           : "lost";
}

void printRow(const Abilities& abilities, const QList<Result>& results)
{
    const qsizetype games = results.size();
    const auto percentOf = [&](const auto& holds) {
        return 100.0 * static_cast<double>(std::ranges::count_if(results, holds)) / static_cast<double>(games);
    };
    double pieces = 0;
    std::chrono::duration<double> time{};
    for (const Result& result : results) {
        pieces += result.pieces;
        time += result.time;
    }

    const Table table = results.first().table;
    std::printf("%-8s %3d  %-8s %8.2f %7.1f %6.0f%%", infoOf(table.kind).name.data(), table.variant,
                abilities.name.data(), pieces / time.count(), time.count() / 60 / static_cast<double>(games),
                percentOf(&Result::counts));
    const qsizetype worstCounted = std::max<qsizetype>(0, std::ranges::count_if(results, &Result::counts) - 1);
    for (const qsizetype rank : {worstCounted, games - 1 - games / 10, games / 2, games / 10})
        std::printf(" %9s", figureOf(results[rank]).c_str());
    for (const Medal medal : allMedals)
        std::printf(" %6.0f%%", percentOf([medal](const Result& result) { return medalOf(result) >= medal; }));
    std::puts("");
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv)
{
    constexpr int defaultGames = 40;
    const int games = argc > 1 ? QByteArray(argv[1]).toInt() : defaultGames;
    const auto isAskedFor = [&](Table table) {
        return (argc <= 2 || infoOf(table.kind).name == argv[2])
            && (argc <= 3 || QByteArray::number(table.variant) == argv[3]);
    };
    if (games < 1 || argc > 4 || std::ranges::none_of(Table::all(), isAskedFor)) {
        std::fputs("usage: bench-medals [GAMES [NAME [VARIANT]]]\n", stderr);
        return 2;
    }

    std::printf("%d games a row. A medal's share includes the better ones.\n", games);
    std::puts("game          player   pieces/s minutes counted     worst      poor    median    strong"
              "  bronze  silver    gold    jade diamond");
    for (const Table table : Table::all()) {
        // The levels above gold's were not set from these players, and their thinking would take most of the time.
        const bool isAboveGold =
            table.ranking() == Ranking::Wins && table.variant > medalMarks(table)[indexOf(Medal::Gold)].figure;
        if (isAboveGold || !isAskedFor(table))
            continue;
        for (const Abilities& abilities : risingAbilities)
            printRow(abilities, resultsOf(abilities, table, games));
    }
}
