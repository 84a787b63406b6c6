#include "bench/bot/ConsoleGames.h"

#include <utility>

namespace fangkuai::test {

using namespace bot;

ConsoleGames::ConsoleGames(const Network& network, int count, std::uint64_t seed) : network_(network), random_(seed)
{
    for (int index = 0; index < count; ++index)
        changePhase(games_.emplace_back(Dealer(consoleRules().dealing, random_.next())));
}

void ConsoleGames::changePhase(Game& game)
{
    using enum ConsolePhase::Stake;
    // The phases of a game from level 18 come most often.
    constexpr auto phases = std::to_array<ConsolePhase>({
        {1, WholeGame},
        {2, WholeGame},
        {2, WholeGame},
        {2, WholeGame},
        {2, WholeGame},
        {2, WholeGame, ConsolePhase::linesToPrepare},
        {2, WholeGame, ConsolePhase::linesToPrepare},
        {3, TenLevels},
        {3, TenLevels},
        {3, TenLevels},
        {3, SixLevels},
        {3, SixLevels},
        {3, FourLevels},
        {3, FourLevels, ConsolePhase::linesToFinish},
        {3, FourLevels, ConsolePhase::linesToFinish},
        {1, WholeGame},
    });
    const int speedBefore = game.phase.rowsPerPress;
    game.phase = phases[random_.below(phases.size())];
    if (game.phase.linesLeft)
        *game.phase.linesLeft -= random_.below(4);
    if (game.phase.rowsPerPress > speedBefore && random_.below(4) != 0)
        game.field = {};
    game.movesPerSlip = std::array{0, 0, 0, 100, 100, 40, 40, 12}[random_.below(8)];
    game.piecesLeft = game.phase.linesLeft ? 80 : 200;
}

Step<ConsoleInputs> ConsoleGames::play(int index)
{
    constexpr float traceDecay = 0.8F;
    Game& game = games_[index];
    const PieceType type = game.dealer.take().type;
    const std::size_t next = indexOf(game.dealer.previews().front().type);
    Step<Inputs> step{consoleInputsOf(game.field, game.phase), indexOf(type),
                      static_cast<float>(costsOf(game.field, game.phase, network_)[indexOf(type)])};
    Tally ignored;
    const bool counts = game.movesPerSlip == 0 && game.piecesLeft < 170 && !game.phase.linesLeft
        && game.phase.stake <= ConsolePhase::Stake::TenLevels;
    Tally& tally = counts ? tallies_[game.phase.rowsPerPress] : ignored;
    ++pieces_;
    ++tally.pieces;

    const std::vector<ConsoleLookahead::Move> moves =
        ConsoleLookahead(network_).movesIn(TapReach(game.field, type, game.phase.rowsPerPress), game.field, game.phase);
    if (moves.empty()) {
        step.surprise = static_cast<float>(game.phase.finalCost()) - step.estimate;
        ++tally.topOuts;
        game.field = {};
        changePhase(game);
        return step;
    }
    const ConsoleLookahead::BlindChoice choice = ConsoleLookahead::chooseBlind(moves);
    step.surprise = static_cast<float>(choice.cost) - step.estimate;

    const ConsoleLookahead::Move* move = &moves[choice.moves[next]];
    const bool slips = game.movesPerSlip > 0 && random_.below(game.movesPerSlip) == 0;
    if (slips) {
        // The best of a few random moves is more like a mistake that a person or a search would consider.
        move = &moves[random_.below(static_cast<int>(moves.size()))];
        for (int tries = random_.below(8); tries > 0; --tries) {
            const ConsoleLookahead::Move& other = moves[random_.below(static_cast<int>(moves.size()))];
            move = other.costs[next] < move->costs[next] ? &other : move;
        }
    }
    game.field = move->field;
    game.phase = move->phase;
    tally.lines += move->rowsCleared;
    tally.linesInFours += move->rowsCleared == 4 ? 4 : 0;
    if (--game.piecesLeft == 0 || game.phase.isOver())
        changePhase(game);
    else if (!slips)
        step.carry = traceDecay * consoleDiscount / 100;
    return step;
}

std::string ConsoleGames::takeReport()
{
    std::string report = std::to_string(static_cast<int>(std::exchange(pieces_, 0) / 1000)) + "k pieces";
    for (int speed = ConsolePhase::slowest; speed <= ConsolePhase::fastest; ++speed) {
        const Tally tally = std::exchange(tallies_[speed], {});
        std::array<char, 80> text{};
        std::snprintf(text.data(), text.size(), "; at %d: %.1f %% in fours, %.0f pieces a life", speed,
                      100 * tally.linesInFours / std::max(tally.lines, 1.0),
                      tally.pieces / std::max(tally.topOuts, 1.0));
        report += text.data();
    }
    return report;
}

/// This is the slope of the gamma deviance, which weighs an error by its share of the cost and still finds the mean.
float ConsoleGames::slopeAt(float output, float cost)
{
    return std::clamp(1 - cost / (usualConsoleCost * std::exp2(output)), -8.0F, 2.0F);
}

} // namespace fangkuai::test
