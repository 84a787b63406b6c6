#include "ai/bot/Sparring.h"

#include "ai/bot/Search.h"
#include "ai/moves/Route.h"

namespace fangkuai::test {
namespace {

constexpr Millis turnTime{333};
constexpr int largestAttack = 6;

} // namespace

Chooser chooserOf(const bot::Evaluation& evaluation, const bot::SearchSettings& settings)
{
    return [=](const Position& position) { return *bot::choosePlan(position, evaluation, settings); };
}

Chooser thinkingInModern(const bot::SearchSettings& settings)
{
    return [=](const Position& position) {
        // The same cells may count as a spin in League, or be out of reach of its kicks.
        const auto inLeague = [&](Plan plan) {
            for (const Spin spin : {plan.placement.spin, Spin::Mini, Spin::Full, Spin::None}) {
                plan.placement.spin = spin;
                if (findRoute(position, plan))
                    return std::optional(plan);
            }
            return std::optional<Plan>();
        };
        Position asModern = position;
        asModern.rules = rulesets::modern;
        const bot::Evaluation evaluation(Aim::Attack);
        if (const std::optional<Plan> plan = inLeague(*bot::choosePlan(asModern, evaluation, settings)))
            return *plan;
        const auto search = bot::Search::of(asModern, evaluation);
        const auto isPlayable = [&](const Plan& plan) { return inLeague(plan).has_value(); };
        const auto result = search->bestPlayable(search->candidates(), settings.nodes, isPlayable);
        return result ? *inLeague(result->plans.front())
                      : Plan{{position.rules->landed(position.board, position.piece)}};
    };
}

int takeTurn(Game& game, const Chooser& choose)
{
    game.advanceTo(game.now() + turnTime);
    const std::optional<Position> position = Position::of(game);
    const std::optional<Lock> lock = position ? carryOut(game, choose(*position)) : std::nullopt;
    return lock ? lock->rowsSent() : 0;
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
