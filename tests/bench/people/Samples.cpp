// Writes the model's inputs for every move that people could have made, for fit.py to read. All numbers are 16 bits
// wide, in this machine's byte order.
//
// The output begins with the number of inputs and the size of each one's table. A record for each move follows: the
// player's number, whether they are held out, whether the position is a mirror image, whether this is its first move,
// whether it was played, and the inputs.
#include "Corpus.h"
#include "ai/bot/Search.h"
#include "ai/moves/Mirror.h"
#include "ai/people/Inputs.h"

#include <QCoreApplication>

#include <cstdio>

using namespace fangkuai;
using namespace fangkuai::people;
using test::Corpus;

namespace {

using Numbers = std::vector<std::uint16_t>;

void write(const Numbers& numbers)
{
    std::fwrite(numbers.data(), sizeof(std::uint16_t), numbers.size(), stdout);
}

struct AllInputs {
    /// Each counts from the first row of its own table.
    Numbers rows;
    Numbers tableSizes;
};

AllInputs inputsOf(const Inputs& inputs, Strength strength, const Placement& placement)
{
    AllInputs all;
    int firstRow = 0;
    const auto append = [&](const auto& list) {
        for (std::size_t index = 0; index < list.rows().size(); ++index) {
            all.rows.push_back(static_cast<std::uint16_t>(list.rows()[index] - firstRow));
            firstRow += all.tableSizes.emplace_back(list.tableSizes()[index]);
        }
    };
    append(inputs.ofTurn(strength));
    append(inputs.ofMove(placement, firstRow));
    return all;
}

void writeHeader()
{
    const std::array queue{Dealt{PieceType::O}};
    const View view{.rules = &modernRules(), .queue = queue};
    const Numbers sizes =
        inputsOf(Inputs(view, false), Strength::Regular, {modernRules().spawned(PieceType::O)}).tableSizes;
    write({static_cast<std::uint16_t>(sizes.size())});
    write(sizes);
}

/// Writes nothing if the move that covers \a cells is not among those that the game generates.
void writePosition(const coach::Problem& problem, const Cells& cells, Spin spin, const Numbers& head, Strength strength)
{
    const Rules& rules = problem.rules();
    const Position position = problem.position();
    const std::vector<bot::Candidate> moves =
        bot::withoutIdleHolds(bot::Search::of(position, bot::Evaluation(Aim::Attack))->candidates(), position);
    const auto likeness = [&](const bot::Candidate& move) {
        const Placement& placement = move.plan.placement;
        return std::pair(std::ranges::is_permutation(rules.cells(placement.piece), cells), placement.spin == spin);
    };
    const auto played = std::ranges::max_element(moves, {}, likeness);
    if (played == moves.end() || !likeness(*played).first)
        return;

    const View view{
        &rules,        Field(problem.board),  std::span(problem.queue).first(problem.seen), problem.heldPiece,
        problem.chain, problem.waitingGarbage};
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        Numbers record = head;
        record.insert(record.end(), {move == moves.begin(), move == played});
        write(record);
        write(inputsOf(Inputs(view, move->plan.useHold), strength, move->plan.placement).rows);
    }
}

void writeTurn(const coach::RecordedTurn& turn, const Corpus::Player& player, std::uint16_t number)
{
    const coach::Problem& problem = turn.problem;
    const auto& [piece, spin] = turn.played.placement;
    const Cells cells = problem.rules().cells(piece);
    writePosition(problem, cells, spin, {number, player.isHeldOut, 0}, player.strength());
    writePosition(problem.mirrorImage(), mirrorImage(cells), spin, {number, player.isHeldOut, 1}, player.strength());
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("usage: people-samples FOLDER\n", stderr);
        return 2;
    }
    const Corpus corpus = Corpus::read(QCoreApplication::arguments().last());
    writeHeader();
    for (std::uint16_t number = 0; const Corpus::Player& player : corpus.players) {
        std::fprintf(stderr, "%-20s %4zu games %6d pieces, %.2f attack a piece, %.2f pieces a second%s\n",
                     qPrintable(player.name), player.games.size(), player.pieces, player.attackAPiece(),
                     player.piecesASecond(), player.isHeldOut ? ", held out" : "");
        for (const Corpus::Game& game : player.games) {
            for (const coach::RecordedTurn& turn : game.transcript->turns) {
                if (turn.canBeJudged && turn.problem.isValid())
                    writeTurn(turn, player, number);
            }
        }
        ++number;
    }
    return corpus.players.empty() ? 1 : 0;
}
