// How fast and how well the computer plays. Seeds count from 1; the tuner's are 64 scrambled bits.
// All but the times repeats exactly. Times are the process's own, so a busy machine changes them little.
#include "ai/bot/PlainSearch.h"
#include "ai/bot/Sparring.h"
#include "ai/moves/Dispatch.h"
#include "ai/moves/Perft.h"
#include "game/core/Notation.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <utility>

using namespace fangkuai;
using namespace fangkuai::bot;
using namespace fangkuai::test;

namespace {

using Seconds = std::chrono::duration<double>;

class CpuTimer {
public:
    [[nodiscard]] Seconds elapsed() const
    {
        return Seconds(static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC);
    }
    [[nodiscard]] double millisForEach(int count) const { return elapsed().count() * 1000 / count; }

private:
    std::clock_t start_ = std::clock();
};

double meanOf(const std::vector<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double standardErrorOf(const std::vector<double>& values)
{
    const double mean = meanOf(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return std::sqrt(squares / static_cast<double>(values.size() * (values.size() - 1)));
}

const Evaluation strongest = Evaluation::byNetwork(matchNetwork);

// Each part prints its figures, and returns whether they are what the player must reach.

bool benchPerft()
{
    const int leastSpeedUp = hasWideVectors() ? 400 : 200;
    constexpr const char* letters = "IOLJS";
    // The two take turns, so that both meet the same machine.
    constexpr int turns = 3;
    constexpr int fastRunsInTurn = 20;
    Seconds plain = Seconds::max();
    Seconds fast = Seconds::max();
    std::uint64_t leaves = 0;
    bool agree = true;
    for (int turn = 0; turn < turns; ++turn) {
        const CpuTimer plainTimer;
        leaves = plainPerft(piecesOf(letters).value());
        plain = std::min(plain, plainTimer.elapsed());
        const CpuTimer fastTimer;
        for (int run = 0; run < fastRunsInTurn; ++run)
            agree &= perft(piecesOf(letters).value()) == leaves;
        fast = std::min(fast, fastTimer.elapsed() / fastRunsInTurn);
    }
    const double millions = static_cast<double>(leaves) / 1e6;
    std::printf("perft %s: %.0f M leaves a second, %.0f times the plain search's %.2f M; the counts %s\n", letters,
                millions / fast.count(), plain / fast, millions / plain.count(), agree ? "agree" : "differ");
    return agree && plain / fast >= leastSpeedUp;
}

bool benchAttack(int nodes)
{
    constexpr int games = 8;
    constexpr int pieces = 500;
    // A T-spin double with every T and the other rows in fours, all back-to-back, makes 0.857 a piece. The rest comes
    // from perfect clears and triples that the previews happen to show.
    constexpr double leastAttack = 0.84;
    const CpuTimer timer;
    std::vector<double> attacks;
    int deaths = 0;
    int played = 0;
    for (int seed = 1; seed <= games; ++seed) {
        Game game = calmGame(modernRules(), seed);
        playAlone(game, strongest, {nodes}, pieces);
        attacks.push_back(static_cast<double>(game.tally().attack) / pieces);
        deaths += game.isOver() ? 1 : 0;
        played += game.tally().pieces;
    }
    std::printf("attack at %d nodes: %.3f +- %.3f a piece over %d games of %d, %d lost; %.1f ms a piece\n", nodes,
                meanOf(attacks), standardErrorOf(attacks), games, pieces, deaths, timer.millisForEach(played));
    return deaths == 0 && meanOf(attacks) >= leastAttack;
}

bool benchPressure()
{
    constexpr int games = 20;
    constexpr int rowsInHundredPieces = 120;
    constexpr int mostPieces = 1'000;
    constexpr int leastLasted = 16;
    const Chooser choose = chooserOf(strongest, {});
    int lasted = 0;
    for (int seed = 1; seed <= games; ++seed)
        lasted += piecesSurvived(choose, rowsInHundredPieces, seed, mostPieces) == mostPieces ? 1 : 0;
    std::printf("pressure: lasts %d pieces in %d of %d games\n", mostPieces, lasted, games);
    return lasted >= leastLasted;
}

/// The budgets are small, since strong players take long to decide a game. They cost the two about the same time.
bool benchDuel()
{
    constexpr int games = 60;
    const std::array players{chooserOf(strongest, {3'500}), chooserOf(Evaluation(Aim::Attack), {5'000})};
    int wins = 0;
    for (int seed = 1; seed <= games; ++seed) {
        std::array boards{calmGame(modernRules(), seed), calmGame(modernRules(), seed)};
        for (int side = seed % 2; !boards[0].isOver() && !boards[1].isOver(); side = 1 - side) {
            if (const int rows = takeTurn(boards[side], players[side]); rows > 0)
                boards[1 - side].receiveAttack(rows);
        }
        wins += boards[1].isOver() ? 1 : 0;
    }
    std::printf("duel: the network beats the weights in %d of %d games\n", wins, games);
    return 4 * wins >= 3 * games;
}

bool benchDig()
{
    constexpr int games = 16;
    constexpr int rows = 100;
    constexpr int mostPieces = 260;
    const CpuTimer timer;
    std::vector<double> pieces;
    int unfinished = 0;
    int played = 0;
    for (int seed = 1; seed <= games; ++seed) {
        Game game = calmGame(modernRules(), seed, rows);
        playAlone(game, Evaluation(Aim::Dig), {}, 10 * rows);
        pieces.push_back(game.tally().pieces);
        unfinished += game.board().garbageRows() > 0 ? 1 : 0;
        played += game.tally().pieces;
    }
    std::printf("dig: %d rows in %.1f +- %.1f pieces over %d games, at worst %.0f, %d unfinished; %.1f ms a piece\n",
                rows, meanOf(pieces), standardErrorOf(pieces), games, std::ranges::max(pieces), unfinished,
                timer.millisForEach(played));
    return unfinished == 0 && meanOf(pieces) <= mostPieces;
}

/// Returns the pieces survived.
int survive(const Rules& rules, int pieces)
{
    const CpuTimer timer;
    Game game = calmGame(rules, 1);
    playAlone(game, Evaluation(Aim::Survive), {}, pieces);
    std::printf("%s: %s after %d pieces; %.2f ms a piece\n", std::string(rules.name).c_str(),
                game.isOver() ? "lost" : "alive", game.tally().pieces, timer.millisForEach(game.tally().pieces));
    return game.tally().pieces - (game.isOver() ? 1 : 0);
}

bool benchSurvival()
{
    constexpr int pieces = 100'000;
    const bool survived = survive(classicRules(), pieces) == pieces;
    survive(basicRules(), pieces); // With no preview and no kick, nothing is promised.
    return survived;
}

/// What the computer makes of whole games that count frames, as in Watch.
struct FrameGames {
    static constexpr int allowedPresses = 10;

    FrameGames(GameKind kind, int level, int count)
    {
        const GameInfo& info = infoOf(kind);
        const Player player = Player::withSkill(skillAtSpeed(speedRange.most, info.rules), info.aim);
        const CpuTimer timer;
        int pieces = 0;
        for (int seed = 1; seed <= count; ++seed) {
            Setup setup = Setup::of(kind, seed);
            setup.level = level;
            Playthrough playthrough(setup);
            double& points = pointsForLines.emplace_back();
            playInTime(playthrough, {player}, [&, lines = 0](const Match& match) mutable {
                const Game& game = match.game();
                const Clear clear{game.tally().lines - std::exchange(lines, game.tally().lines)};
                if (kind == GameKind::Console)
                    points +=
                        static_cast<double>(info.rules->scoring.points({.clear = clear, .levelAfter = game.level()}));
                return false;
            });
            matches.push_back(playthrough.match());
            mostPresses = std::max(mostPresses, mostPressesInASecond(playthrough.replay()));
            pieces += playthrough.match().game().tally().pieces;
        }
        millisForAPiece = timer.millisForEach(pieces);
    }

    /// Returns the \a measure of each game, from the least to the most.
    template <class Measure>
    [[nodiscard]] std::vector<double> sorted(Measure measure) const
    {
        std::vector<double> values;
        for (const Match& match : matches)
            values.push_back(static_cast<double>(measure(match.game())));
        std::ranges::sort(values);
        return values;
    }

    std::vector<Match> matches;
    /// What each game of Console would score for its lines if the score did not stop at 999,999.
    std::vector<double> pointsForLines;
    int mostPresses = 0;
    double millisForAPiece = 0;
};

double medianOf(const std::vector<double>& sorted)
{
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

bool benchConsole()
{
    constexpr int level = 18;
    constexpr int count = 100;
    constexpr int leastPoints = 1'100'000;
    const FrameGames games(GameKind::Console, level, count);
    const std::vector<double> lines = games.sorted([](const Game& game) { return game.tally().lines; });
    const std::vector<double> inFours = games.sorted([](const Game& game) { return game.tally().linesInQuads(); });
    const std::vector<double> scores = games.sorted([](const Game& game) { return game.tally().score; });
    std::printf("console from level %d: %.0f +- %.0f points over %d games, of which %td show %.0f; %.1f %% in fours; "
                "a median of %.1f lines (%.0f to %.0f); at most %d presses in a second; %.1f ms a piece\n",
                level, meanOf(games.pointsForLines), standardErrorOf(games.pointsForLines), count,
                std::ranges::count(scores, scores.back()), scores.back(), 100 * meanOf(inFours) / meanOf(lines),
                medianOf(lines), lines.front(), lines.back(), games.mostPresses, games.millisForAPiece);
    return meanOf(games.pointsForLines) >= leastPoints && games.mostPresses <= FrameGames::allowedPresses;
}

bool benchMaster()
{
    constexpr int count = 20;
    constexpr int leastFinished = 16;
    const FrameGames games(GameKind::Master, 0, count);
    const auto finished = static_cast<int>(std::ranges::count(games.matches, Outcome::Completed, &Match::outcome));
    const std::vector<double> scores = games.sorted([](const Game& game) { return game.tally().score; });
    const auto isTopGrade = [](const Match& match) { return match.game().grading()->grade() == Grade::GM; };
    std::printf("master: 999 in %d of %d games, GM in %d, a median of %.0f points; at most %d presses in a second; "
                "%.1f ms a piece\n",
                finished, count, static_cast<int>(std::ranges::count_if(games.matches, isTopGrade)), medianOf(scores),
                games.mostPresses, games.millisForAPiece);
    return finished >= leastFinished && games.mostPresses <= FrameGames::allowedPresses;
}

bool benchLeague()
{
    constexpr int rounds = 100;
    constexpr int leastWins = 65;
    const Skill skill = people::characterOf(Animal::Dragon).skill;
    int wins = 0;
    for (int seed = 1; seed <= rounds; ++seed) {
        const Seat seat = allSeats[seed % 2];
        std::array players{Player::withSkill(skill, Aim::Attack), Player{thinkingInModern(skill.search), skill.pace}};
        if (seat == Seat::Second)
            std::ranges::reverse(players);
        wins += winnerOfRound(players[0], players[1], seed, {}, rulesets::league) == seat ? 1 : 0;
    }
    std::printf("league at %d nodes: beats its Modern self in %d of %d rounds\n", skill.search.nodes, wins, rounds);
    return wins >= leastWins;
}

struct Part {
    std::string_view name;
    bool (*run)();
    /// The other parts take minutes each.
    bool byDefault = true;
};

constexpr std::array<Part, 10> parts{{
    {"perft", benchPerft},
    {"attack", [] { return benchAttack(defaultNodes); }},
    {"attack-long", [] { return benchAttack(10 * defaultNodes); }, false},
    {"pressure", benchPressure},
    {"duel", benchDuel},
    {"dig", benchDig},
    {"survival", benchSurvival},
    {"console", benchConsole},
    {"master", benchMaster},
    {"league", benchLeague, false},
}};

} // namespace

int main(int argc, char** argv)
{
    const std::vector<std::string_view> names(argv + 1, argv + argc);
    const auto isPart = [](std::string_view name) { return std::ranges::count(parts, name, &Part::name) > 0; };
    if (!std::ranges::all_of(names, isPart)) {
        std::fputs("usage: bench-bot", stderr);
        for (const Part& part : parts)
            std::fprintf(stderr, " [%s]", part.name.data());
        std::fputs("\n", stderr);
        return 2;
    }

    int status = 0;
    for (const Part& part : parts) {
        const bool wanted = names.empty() ? part.byDefault : std::ranges::count(names, part.name) > 0;
        if (wanted && !part.run()) {
            std::fprintf(stderr, "bench-bot: %s falls short\n", part.name.data());
            status = 1;
        }
        std::fflush(stdout);
    }
    return status;
}
