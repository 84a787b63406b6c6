#include "bot/Person.h"

#include "bot/Search.h"
#include "bot/SelfPlay.h"

#include <algorithm>

namespace fangkuai::test {
namespace {

Aim aimIn(const GameInfo& info, Aim ambition)
{
    if (ambition == Aim::Survive || info.rules->scoring == Rules::Scoring::PerRow)
        return Aim::Survive;
    if (info.aim == Aim::Dig)
        return Aim::Dig;
    // Spins are worth their risk only where the game is about them.
    return ambition == Aim::Attack && info.aim != Aim::Attack ? Aim::StackCleanly : ambition;
}

int rowsToFall(const Game& game)
{
    return game.piece()->origin.y - game.rules().landed(game.board(), *game.piece()).origin.y;
}

bool needsTuck(const bot::Position& position, const bot::Plan& plan)
{
    return position.board.roofs(position.rules->cells(plan.placement.piece));
}

/// The cells of \a plan, moved sideways by \a columns and down to the floor.
Cells footprintOf(const Rules& rules, const bot::Plan& plan, int columns = 0)
{
    const Piece& piece = plan.placement.piece;
    return rules.cells(piece.moved({columns, -lowestRow(rules.cells(piece))}));
}

/// Sits at the first seat: looks, decides, and taps one key after another while the piece falls.
class Person {
public:
    Person(Playthrough& playthrough, const Abilities& abilities)
        : playthrough_(playthrough),
          match_(playthrough.match()),
          abilities_(abilities),
          evaluation_(aimIn(match_.info(), abilities.ambition)),
          random_(scramble(match_.setup().seed))
    {
    }

    /// Returns when it next wants to act.
    Duration act()
    {
        while (!match_.isOver() && !match_.isBetweenRounds()) {
            const Game& game = match_.game();
            if (!game.piece() || game.tally().pieces != piecesBefore_) {
                playthrough_.releaseAllKeys();
                if (!game.piece())
                    break;
                beginTurn();
            }
            if (game.isHeld(Action::Down) && rowsToFall(game) > 0)
                return never;
            playthrough_.releaseAllKeys();
            if (game.now() < nextKeyAt_)
                return nextKeyAt_;
            nextKeyAt_ = game.now() + varied(abilities_.keyInterval);
            pressNextKey();
        }
        piecesBefore_.reset();
        return never;
    }

private:
    static constexpr int mostHaste = 4;

    /// By up to a third, either way.
    Millis varied(Millis time)
    {
        const Millis third = time / 3;
        return time - third + Millis(random_.below(2 * static_cast<int>(third.count()) + 1));
    }

    void beginTurn()
    {
        const Game& game = match_.game();
        const Duration rowTime = game.rules().interval ? *game.rules().interval : gravityAtLevel(game.level());
        // Most of the fall is needed for the keys.
        const auto timeToSpare = std::chrono::floor<Millis>(rowTime * rowsToFall(game) / 4);
        const Millis needed = abilities_.thinkingTime;
        const Millis thinkingTime = std::clamp(timeToSpare, needed / mostHaste, needed);
        haste_ = static_cast<int>(needed / thinkingTime);
        nextKeyAt_ = game.now() + varied(std::max(thinkingTime, abilities_.reactionTime));
        piecesBefore_ = game.tally().pieces;
        plan_.reset();
    }

    void pressNextKey()
    {
        const bot::Position position = *bot::Position::of(match_.game());
        std::optional<bot::Route> route = plan_ ? findRoute(position, *plan_) : std::nullopt;
        if (!route) { // There is no plan yet, or the piece has fallen past it.
            plan_ = choose(position);
            route = findRoute(position, *plan_);
        }
        if (!route || route->empty())
            return;
        const bot::Move& move = route->front();
        if (move.action == Action::Hold)
            plan_->useHold = false;
        playthrough_.apply(Seat::First, KeyChange{KeyChange::Kind::Press, move.action});
        if (!move.allTheWay)
            playthrough_.releaseAllKeys();
    }

    [[nodiscard]] bool knows(const bot::Position& position, const bot::Plan& plan) const
    {
        if (abilities_.technique < Technique::Spins && plan.placement.spin != Spin::None)
            return false;
        return abilities_.technique >= Technique::HoldAndTucks || (!plan.useHold && !needsTuck(position, plan));
    }

    bot::Plan choose(bot::Position position)
    {
        position.previews.resize(std::min(position.previews.size(), abilities_.judgement.previews));
        const bot::Search search(position, evaluation_);
        std::vector<bot::Candidate> candidates = search.candidates();
        std::erase_if(candidates, [&](const bot::Candidate& each) { return !knows(position, each.plan); });
        for (bot::Candidate& candidate : candidates)
            candidate.bias = random_.below(abilities_.judgement.carelessness * haste_);

        const std::optional<bot::Verdict> verdict = search.best(candidates, abilities_.judgement.nodes);
        if (!verdict)
            return {{position.rules->landed(position.board, position.piece)}};
        const bot::Plan& meant = candidates[verdict->index].plan;
        return random_.below(abilities_.piecesForEachMisdrop) < haste_ ? misdropped(position, meant, candidates)
                                                                       : meant;
    }

    /// A column to either side, if there is such a place.
    bot::Plan misdropped(const bot::Position& position, const bot::Plan& meant,
                         std::span<const bot::Candidate> candidates)
    {
        const Cells beside = footprintOf(*position.rules, meant, random_.below(2) == 0 ? -1 : 1);
        const auto found = std::ranges::find_if(candidates, [&](const bot::Candidate& each) {
            return footprintOf(*position.rules, each.plan) == beside && !needsTuck(position, each.plan);
        });
        return found != candidates.end() ? found->plan : meant;
    }

    Playthrough& playthrough_;
    const Match& match_;
    Abilities abilities_;
    bot::Evaluation evaluation_;
    Random random_;
    /// None between turns.
    std::optional<int> piecesBefore_;
    std::optional<bot::Plan> plan_;
    Duration nextKeyAt_{};
    /// How many times too short this turn is for thinking. Errors grow by as much.
    int haste_ = 1;
};

} // namespace

Match playedBy(const Abilities& abilities, const Setup& setup)
{
    Playthrough playthrough(setup);
    Person person(playthrough, abilities);
    const Player computer = opponentAt(setup.variant);
    std::vector<Actor> actors{[&person] { return person.act(); }};
    if (setup.info().goal == Goal::Rounds)
        actors.push_back(actorFor(playthrough, Seat::Second, computer));

    const auto hasHadEnough = [](const Match& match) {
        return match.info().ranking == Ranking::Score && match.now() >= sitting;
    };
    playInTime(playthrough, actors, hasHadEnough);
    playthrough.apply(Seat::First, Resign{});
    return playthrough.match();
}

} // namespace fangkuai::test
