// How simulated people fare in each stage of the journey, and whether that makes the curve that it should. It repeats
// exactly.

#include "ai/bot/Person.h"
#include "data/journey/Journey.h"

#include <QByteArray>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <future>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

enum Who : std::uint8_t { Beginner, Casual, Regular, Good };

struct Tries {
    int count = 0;
    /// These have an entry for each try that passed, and are sorted.
    std::vector<int> seconds;
    std::vector<int> figures;
    int stars = 0;
    int withThreeStars = 0;

    [[nodiscard]] double passed() const { return static_cast<double>(seconds.size()) / count; }
    [[nodiscard]] double passedInThree() const { return 1 - std::pow(1 - passed(), 3); }
    [[nodiscard]] double perfect() const { return static_cast<double>(withThreeStars) / count; }
};

struct Row {
    const Stage* stage = nullptr;
    std::array<Tries, risingAbilities.size()> usual{};
    Tries easedForBeginner{};
};

int percentile(const std::vector<int>& sorted, std::size_t percent)
{
    return sorted.empty() ? -1 : sorted[sorted.size() * percent / 100];
}

Tries triesAt(const Stage& stage, StageChoice choice, const Abilities& abilities, Range<int> seeds)
{
    Tries tries;
    for (int seed = seeds.least; seed <= seeds.most; ++seed) {
        Setup setup = stage.setup(choice);
        setup.seed = scramble(seed) + stage.number;
        const Match match = playedBy(abilities, setup);
        const int stars = stage.starsIn(match);
        ++tries.count;
        tries.stars += stars;
        tries.withThreeStars += stars == 3 ? 1 : 0;
        if (stars > 0) {
            tries.seconds.push_back(StarMarks{StarMarks::Measure::Seconds}.figureIn(match));
            tries.figures.push_back(stage.usualMarks.figureIn(match));
        }
    }
    std::ranges::sort(tries.seconds);
    std::ranges::sort(tries.figures);
    return tries;
}

Row rowOf(const Stage& stage, Range<int> seeds)
{
    auto good = std::async(std::launch::async, triesAt, stage, StageChoice(), goodAbilities, seeds);
    Row row{.stage = &stage, .easedForBeginner = triesAt(stage, {.isEased = true}, beginnerAbilities, seeds)};
    for (const Who who : {Beginner, Casual, Regular})
        row.usual[who] = triesAt(stage, {}, risingAbilities[who], seeds);
    row.usual[Good] = good.get();
    return row;
}

void print(const Row& row)
{
    std::printf("%2d %-15s %3.0f", row.stage->number, qPrintable(row.stage->id), 100 * row.easedForBeginner.passed());
    for (const Tries& tries : row.usual) {
        std::printf(" | %3.0f %3.0f %3d  %3d %3d %3d", 100 * tries.passed(), 100 * tries.perfect(),
                    percentile(tries.seconds, 50), percentile(tries.figures, 20), percentile(tries.figures, 50),
                    percentile(tries.figures, 80));
    }
    std::puts("");
    std::fflush(stdout);
}

/// Prints the stages for which \a claim does not hold, and returns whether there is none.
bool check(const char* claim, std::span<const Row> rows, const std::function<bool(const Row&)>& holds)
{
    QStringList misses;
    for (const Row& row : rows) {
        if (!holds(row))
            misses.append(row.stage->id);
    }
    std::printf("%s: %s\n", claim, misses.isEmpty() ? "yes" : qPrintable("NO, at " + misses.join(", ")));
    return misses.isEmpty();
}

/// A wall is a stage that someone passes less than half as often as the harder of its two neighbours.
bool isWall(std::span<const Row> rows, const Row& row)
{
    const auto index = static_cast<std::size_t>(&row - rows.data());
    const Row& before = rows[index > 0 ? index - 1 : 1];
    const Row& after = rows[index + 1 < rows.size() ? index + 1 : index - 1];
    return std::ranges::any_of(std::array{Beginner, Casual, Regular, Good}, [&](Who who) {
        return row.usual[who].passed() < std::min(before.usual[who].passed(), after.usual[who].passed()) / 2;
    });
}

/// Each stage that the beginner passes counts with the stars of an average pass, and lessons do not count.
bool opensEveryPlace(std::span<const Row> rows)
{
    double stars = 0;
    return check("The beginner has the stars for each place on reaching it", rows, [&](const Row& row) {
        const Tries& tries = row.usual[Beginner];
        const bool isOpen = stars >= journey().places[indexOf(row.stage->place)].stars;
        stars += tries.seconds.empty() ? 1 : tries.stars / static_cast<double>(tries.seconds.size());
        return isOpen;
    });
}

void printLengths(std::span<const Row> rows)
{
    for (const Who who : {Beginner, Casual, Regular, Good}) {
        std::vector<int> medians;
        for (const Row& row : rows)
            medians.push_back(percentile(row.usual[who].seconds, 50));
        std::ranges::sort(medians);
        const auto asMeant =
            std::ranges::count_if(medians, [](int seconds) { return seconds >= 60 && seconds <= 180; });
        std::printf(
            "The %s player's median pass lasts one to three minutes in %td stages: least %d s, median %d, most %d\n",
            std::string(risingAbilities[who].name).c_str(), asMeant, medians.front(), percentile(medians, 50),
            medians.back());
    }
}

bool checkCurve(std::span<const Row> rows)
{
    printLengths(rows);
    const std::array verdicts{
        check("The beginner passes the first ten stages 8 times in 10", rows.first(10),
              [](const Row& row) { return row.usual[Beginner].passed() >= 0.8; }),
        check("The casual player passes the first four places within three tries, 95 times in 100", rows,
              [](const Row& row) {
                  return row.stage->place > Place::Shore || row.usual[Casual].passedInThree() >= 0.95;
              }),
        check("No stage is a wall", rows, [&](const Row& row) { return !isWall(rows, row); }),
        check("Three stars in the last place come to the good player 4 times in 10, and to the regular under 2", rows,
              [](const Row& row) {
                  return row.stage->place != allPlaces.back()
                      || (row.usual[Good].perfect() >= 0.4 && row.usual[Regular].perfect() < 0.2);
              }),
        opensEveryPlace(rows),
    };
    return std::ranges::count(verdicts, false) == 0;
}

} // namespace

int main(int argc, char** argv)
{
    const int tries = argc > 1 ? QByteArray(argv[1]).toInt() : 100;
    const int firstSeed = argc > 2 ? QByteArray(argv[2]).toInt() : 2001;
    const QStringList asked(argv + std::min(argc, 3), argv + argc);
    const auto isUnknown = [](const QString& id) { return journey().stageWith(id) == nullptr; };
    if (tries < 1 || firstSeed < 1 || std::ranges::any_of(asked, isUnknown)) {
        std::fputs("usage: bench-journey [TRIES [FIRST-SEED [STAGE...]]]\n", stderr);
        return 2;
    }

    std::printf(
        "%d tries each. After the stage stands the per cent of easier tries that the beginner passes. Then come\n"
        "the beginner and the casual, regular and good player, each with the per cent passed, the per cent with\n"
        "three stars, the median seconds, and the 20th, 50th and 80th percentile of the figure for stars.\n",
        tries);
    std::vector<Row> rows;
    for (const Stage& stage : journey().stages) {
        if (asked.isEmpty() || asked.contains(stage.id))
            print(rows.emplace_back(rowOf(stage, {firstSeed, firstSeed + tries - 1})));
    }
    return !asked.isEmpty() || checkCurve(rows) ? 0 : 1;
}
