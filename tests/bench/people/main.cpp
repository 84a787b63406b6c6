// How well the model guesses people's moves, and what the coach makes of their games. Only the players that the
// folder's players.txt holds out count, though a round also needs its other player.
#include "Corpus.h"
#include "ai/bot/Blunder.h"
#include "ai/coach/Review.h"
#include "ai/people/Model.h"
#include "data/content/OpenerBook.h"
#include "game/core/Notation.h"
#include "game/core/Random.h"

#include <QCoreApplication>

#include <cmath>
#include <cstdio>
#include <map>
#include <numeric>

using namespace fangkuai;
using coach::Mistake;
using coach::RecordedTurn;
using test::Corpus;

namespace {

struct ReviewedGame {
    const Corpus::Player* player;
    const Corpus::Game* game;
    coach::Review review;
};

coach::Review reviewOf(const Corpus::Game& game)
{
    return coach::reviewOf(coach::turnsOf(game.transcript->turns), content::openerIndex()).value();
}

bool report(const char* what, double figure, bool holds, const std::string& of = {})
{
    std::printf("%-60s%7.2f  %s%s\n", what, figure, of.c_str(), holds ? "" : "  FALLS SHORT");
    return holds;
}

std::string outOf(std::ptrdiff_t part, std::ptrdiff_t whole)
{
    return std::to_string(part) + " of " + std::to_string(whole);
}

double percent(std::ptrdiff_t part, std::ptrdiff_t whole)
{
    return 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

/// The model sees what `tbp --style people` would: Modern's rules, and nothing of the player.
bool benchGuesses(std::span<const ReviewedGame> games)
{
    int hits = 0;
    int moves = 0;
    for (const ReviewedGame& each : games) {
        for (const RecordedTurn& turn : each.game->transcript->turns) {
            coach::Problem problem = turn.problem;
            problem.chosenRules.reset();
            if (!problem.isValid())
                continue;
            const Plan guess = people::likeliestMove(problem.position(), people::Strength::Regular);
            hits += modernRules().coverAlike(guess.placement.piece, turn.played.placement.piece) ? 1 : 0;
            ++moves;
        }
    }
    return report("moves guessed, %", percent(hits, moves), percent(hits, moves) >= 55, outOf(hits, moves));
}

/// Tied values share the mean of their ranks.
std::vector<double> ranksOf(const std::vector<double>& values)
{
    std::vector<double> ranks;
    for (const double value : values) {
        const auto lower = std::ranges::count_if(values, [&](double other) { return other < value; });
        ranks.push_back(static_cast<double>(2 * lower + std::ranges::count(values, value) - std::ssize(values)) / 2);
    }
    return ranks;
}

double spearmanOf(const std::vector<double>& some, const std::vector<double>& others)
{
    const auto dot = [](const auto& a, const auto& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    const std::vector<double> a = ranksOf(some);
    const std::vector<double> b = ranksOf(others);
    return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

bool benchAccuracy(std::span<const ReviewedGame> games)
{
    std::vector<double> accuracies;
    std::vector<double> attacks;
    std::map<const Corpus::Player*, std::pair<double, double>> sums;
    for (const auto& [player, game, review] : games) {
        accuracies.push_back(review.summary.accuracy);
        attacks.push_back(game->transcript->stills.back().attack / static_cast<double>(game->transcript->turns.size()));
        sums[player].first += review.summary.accuracy * review.summary.moves;
        sums[player].second += review.summary.moves;
    }
    std::vector<double> ofPlayers;
    std::vector<double> attackOfPlayers;
    for (const auto& [player, sum] : sums) {
        ofPlayers.push_back(sum.first / sum.second);
        attackOfPlayers.push_back(player->attackAPiece());
    }
    const double rho = spearmanOf(ofPlayers, attackOfPlayers);
    const bool follows = report("accuracy against a player's attack a piece (Spearman)", rho, rho >= 0.75,
                                std::to_string(sums.size()) + " players");
    report("the same for single games", spearmanOf(accuracies, attacks), true);

    std::ranges::sort(accuracies);
    const auto at = [&](std::size_t percentile) {
        return static_cast<int>(accuracies[accuracies.size() * percentile / 100]);
    };
    const std::string range = std::to_string(at(10)) + ", " + std::to_string(at(50)) + ", " + std::to_string(at(90));
    return report("accuracy from the 10th to the 90th percentile", at(90) - at(10), at(90) - at(10) >= 20, range)
        && follows;
}

bool benchWinners(const Corpus& corpus, std::span<const ReviewedGame> games)
{
    std::map<QString, std::array<std::optional<int>, 2>> rounds;
    for (const ReviewedGame& each : games)
        rounds[each.game->round][each.game->isWinner ? 1 : 0] = each.review.summary.accuracy;
    for (const Corpus::Player& player : corpus.players) {
        for (const Corpus::Game& game : player.games) {
            if (!player.isHeldOut && rounds.contains(game.round))
                rounds[game.round][game.isWinner ? 1 : 0] = reviewOf(game).summary.accuracy;
        }
    }
    std::erase_if(rounds, [](const auto& round) { return !round.second[0] || !round.second[1]; });
    const auto right =
        std::ranges::count_if(rounds, [](const auto& round) { return round.second[1] > round.second[0]; });
    const double share = percent(right, std::ssize(rounds));
    return report("rounds in which the winner is more accurate, %", share, share >= 70,
                  outOf(right, std::ssize(rounds)));
}

/// This counts by itself, with none of the coach's code. A flag is contradicted if the move and the next six pieces
/// attack with more than the advised line and leave no more holes, spin into a cell that the move covers, or bring the
/// T-spin that is said to be lost.
bool isContradicted(const Mistake& mistake, std::span<const RecordedTurn> turns)
{
    using enum coach::Reason;
    turns = turns.subspan(mistake.pieceNumber - 1);
    turns = turns.first(std::min<std::size_t>(turns.size(), 7));
    const Rules& rules = mistake.problem.rules();
    const Cells flagged = mistake.played.cells();
    Board board = mistake.problem.board;
    int attack = 0;
    int risen = 0;
    int cleared = 0;
    bool isMadeGood = false;
    for (const RecordedTurn& turn : turns) {
        risen += turn.problem.board.stackHeight() - board.stackHeight();
        board = test::boardAfter(rules, turn.problem.board, turn.played.placement.piece);
        attack += turn.attack;
        const auto isUnderIt = [&](Point cell) {
            return std::ranges::count(flagged, Point{cell.x, cell.y + 1 - risen + cleared}) > 0;
        };
        if (turn.clear.spin == Spin::Full && turn.clear.rows > 0) {
            isMadeGood |= mistake.reason == WastesTSpin || mistake.reason == SpoilsTSpin
                || mistake.reason == MissesTSpin
                || std::ranges::any_of(rules.cells(turn.played.placement.piece), isUnderIt);
        }
        cleared += turn.clear.rows;
    }
    for (const coach::VariationStep& step : mistake.advice.variation)
        attack -= step.attack;
    return isMadeGood
        || (attack > 0 && test::holesIn(board) - risen <= test::holesIn(mistake.advice.variation.back().after()));
}

bool benchFlags(std::span<const ReviewedGame> games)
{
    int moves = 0;
    int flags = 0;
    std::ptrdiff_t ofTheStrong = 0;
    std::ptrdiff_t contradicted = 0;
    for (const ReviewedGame& each : games) {
        moves += each.review.summary.moves;
        flags += each.review.summary.mistakes();
        if (each.player->attackAPiece() < 0.5)
            continue;
        ofTheStrong += std::ssize(each.review.mistakes);
        contradicted += std::ranges::count_if(each.review.mistakes, [&](const Mistake& mistake) {
            return isContradicted(mistake, each.game->transcript->turns);
        });
    }
    const bool areFew = report("flags in 100 pieces", percent(flags, moves), 10 * flags <= moves, outOf(flags, moves));
    return report("the strongest players' flags that are contradicted, %", percent(contradicted, ofTheStrong),
                  50 * contradicted < ofTheStrong, outOf(contradicted, ofTheStrong))
        && areFew;
}

/// Prints the played move and then the advised line, side by side, with neither reason nor loss.
void printMoment(int number, const Mistake& mistake, double attackAPiece)
{
    const coach::Problem& problem = mistake.problem;
    std::printf("\nMoment %d. The player attacks with %.2f rows a piece. Hold %c, queue %s, %d rows waiting, "
                "back-to-back %d.\n",
                number, attackAPiece, problem.heldPiece ? letterOf(*problem.heldPiece) : '-',
                lettersOf(typesOf(std::span(problem.queue).first(problem.seen))).c_str(), problem.waitingGarbage,
                problem.chain.difficultInARow);
    coach::Variation steps = mistake.advice.variation;
    steps.insert(steps.begin(), mistake.played);
    int top = 0;
    for (const coach::VariationStep& step : steps)
        top = std::max(top, step.filled().stackHeight());
    std::puts("   played        advised, and what follows");
    for (int y = top - 1; y >= 0; --y) {
        std::printf("%2d ", y + 1);
        for (const coach::VariationStep& step : steps) {
            for (int x = 0; x < Board::width; ++x) {
                const bool isOwn = std::ranges::count(step.cells(), Point{x, y}) > 0;
                std::putchar(isOwn ? letterOf(step.type()) : ".#"[step.board.isBlocked({x, y}) ? 1 : 0]);
            }
            std::fputs(&step == &steps.front() ? " || " : "  ", stdout);
        }
        std::putchar('\n');
    }
}

/// Takes the players in turn, so that those who played most do not fill the sample.
void printMoments(std::span<const ReviewedGame> games, int seed)
{
    constexpr int wanted = 50;
    std::map<QString, std::vector<std::pair<Mistake, double>>> byPlayer;
    for (const ReviewedGame& each : games) {
        for (const Mistake& mistake : each.review.keyMistakes())
            byPlayer[each.player->name].emplace_back(mistake, each.player->attackAPiece());
    }
    Random random(seed);
    for (int number = 0; number < wanted && !byPlayer.empty();) {
        for (auto& [name, moments] : byPlayer) {
            const auto chosen = moments.begin() + random.below(static_cast<int>(moments.size()));
            if (++number <= wanted)
                printMoment(number, chosen->first, chosen->second);
            moments.erase(chosen);
        }
        std::erase_if(byPlayer, [](const auto& entry) { return entry.second.empty(); });
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const bool wantsMoments = arguments.size() == 4 && arguments[2] == "moments";
    if (arguments.size() != 2 && !wantsMoments) {
        std::fputs("usage: bench-people FOLDER [moments SEED]\n", stderr);
        return 2;
    }
    const Corpus corpus = Corpus::read(arguments[1]);
    std::vector<ReviewedGame> games;
    for (const Corpus::Player& player : corpus.players) {
        for (const Corpus::Game& game : player.isHeldOut ? std::span(player.games) : std::span<const Corpus::Game>())
            games.push_back({&player, &game, reviewOf(game)});
    }
    if (games.empty()) {
        std::fputs("bench-people: the folder has no match of a player who is held out\n", stderr);
        return 1;
    }
    if (wantsMoments) {
        printMoments(games, arguments[3].toInt());
        return 0;
    }
    std::printf("%zu games of players who were held out\n", games.size());
    const std::array results{benchGuesses(games), benchFlags(games), benchAccuracy(games), benchWinners(corpus, games)};
    return std::ranges::count(results, false) == 0 ? 0 : 1;
}
