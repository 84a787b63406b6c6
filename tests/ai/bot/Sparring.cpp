#include "ai/bot/Sparring.h"

namespace fangkuai::test {
namespace {

constexpr Millis turnTime{333};
constexpr int largestAttack = 6;

} // namespace

Chooser chooserOf(const bot::Evaluation& evaluation, const bot::SearchSettings& settings)
{
    return [=](const Position& position) { return *bot::choosePlan(position, evaluation, settings); };
}

int takeTurn(Game& game, const Chooser& choose)
{
    game.advanceTo(game.now() + turnTime);
    const std::optional<Position> position = Position::of(game);
    const std::optional<Lock> lock = position ? carryOut(game, choose(*position)) : std::nullopt;
    return lock ? lock->sent : 0;
}

Barrage::Barrage(int rowsInHundredPieces, std::uint64_t seed)
    : rowsInHundredPieces_(rowsInHundredPieces), random_(seed), nextRows_(1 + random_.below(largestAttack))
{
}

int Barrage::strike(Game& game)
{
    int rows = 0;
    for (hundredthsDue_ += rowsInHundredPieces_; hundredthsDue_ >= 100 * nextRows_;) {
        game.receiveAttack(nextRows_);
        rows += nextRows_;
        hundredthsDue_ -= 100 * nextRows_;
        nextRows_ = 1 + random_.below(largestAttack);
    }
    return rows;
}

int piecesSurvived(const Chooser& choose, int rowsInHundredPieces, std::uint64_t seed, int mostPieces)
{
    Game game = calmGame(modernRules(), seed);
    Barrage barrage(rowsInHundredPieces, scramble(seed));
    while (!game.isOver() && game.tally().pieces < mostPieces) {
        takeTurn(game, choose);
        barrage.strike(game);
    }
    return game.tally().pieces;
}

} // namespace fangkuai::test
