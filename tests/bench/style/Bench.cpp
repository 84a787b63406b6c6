// How the computer plays the games that are ranked by score, as in Watch. It repeats exactly.
#include "ai/bot/SelfPlay.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

using namespace fangkuai;
using namespace fangkuai::bot;
using namespace fangkuai::test;

namespace {

struct Row {
    const char* name;
    GameKind kind;
    int variant;
    int level;
    double piecesPerSecond;
};

constexpr std::array<Row, 5> rows{{
    {"Marathon", GameKind::Marathon, 150, 1, 2},
    {"Marathon, fastest", GameKind::Marathon, 150, 1, speedRange.most},
    {"Marathon from level 15", GameKind::Marathon, 150, 15, 2},
    {"Marathon, endless", GameKind::Marathon, Variant::endless, 1, 2},
    {"Ultra", GameKind::Ultra, 120, 1, 2},
}};

/// Where an endless game is stopped: most of it is at the highest gravity.
constexpr int mostPieces = 1'500;
constexpr int lastCalmLevel = 10;
constexpr int leastPercentInStyle = 80;

/// Prints the figures, and returns whether they are what the player must reach.
bool bench(const Row& row, int games, int nodes)
{
    Skill skill = skillAtSpeed(row.piecesPerSecond, infoOf(row.kind).rules);
    skill.search.nodes = nodes;
    const std::vector<Contender> players{Player::withSkill(skill, infoOf(row.kind).aim)};
    Tally all;
    Tally calm;
    int stylishLines = 0;
    int lost = 0;
    for (int seed = 1; seed <= games; ++seed) {
        Setup setup = Setup::ofVariant(row.kind, row.variant, seed);
        setup.level = row.level;
        Playthrough playthrough(setup);
        const Game& game = playthrough.match().game();
        playInTime(playthrough, players, [](const Match& match) { return match.game().level() > lastCalmLevel; });
        stylishLines += linesInQuadsOrSpins(game.tally());
        calm.lines += game.tally().lines;
        calm.finesseFaults += game.tally().finesseFaults;

        playInTime(playthrough, players, afterPieces(mostPieces));
        lost += game.isOver() ? 1 : 0;
        all.score += game.tally().score;
        all.pieces += game.tally().pieces;
        all.finesseFaults += game.tally().finesseFaults;
        all.perfectClears += game.tally().perfectClears;
    }
    std::printf("%s: %d of %d lost, a mean of %.0f points; in %d pieces, %d perfect clears and %d finesse faults",
                row.name, lost, games, static_cast<double>(all.score) / games, all.pieces, all.perfectClears,
                all.finesseFaults);
    if (calm.lines > 0) {
        std::printf("; up to level %d, %.1f %% of lines in quads or spins and %d faults", lastCalmLevel,
                    100.0 * stylishLines / calm.lines, calm.finesseFaults);
    }
    std::puts("");
    std::fflush(stdout);
    return lost == 0 && calm.finesseFaults == 0 && 100 * stylishLines >= leastPercentInStyle * calm.lines;
}

} // namespace

int main(int argc, char** argv)
{
    constexpr int defaultGames = 8;
    const int games = argc > 1 ? std::atoi(argv[1]) : defaultGames;
    const int nodes = argc > 2 ? std::atoi(argv[2]) : defaultNodes;
    if (argc > 3 || std::min(games, nodes) < 1) {
        std::fputs("usage: bench-style [GAMES [NODES]] (the numbers from 1 up)\n", stderr);
        return 2;
    }
    bool reached = true;
    for (const Row& row : rows)
        reached &= bench(row, games, nodes);
    return reached ? 0 : 1;
}
