#include "ai/bot/Person.h"

#include "ai/bot/GoalSense.h"
#include "ai/bot/Search.h"
#include "ai/bot/SelfPlay.h"
#include "ai/moves/FrameSimulation.h"

#include <algorithm>

namespace fangkuai::test {
namespace {

Aim aimIn(const Setup& setup, Aim ambition)
{
    // Lanterns want any row that can be had.
    if (std::holds_alternative<goals::FreeLanterns>(setup.goal))
        return Aim::Survive;
    const GameInfo& info = infoOf(setup.judgedAs());
    // The shape that keeps pieces in reach is the first thing that these games teach.
    if (info.rules->frames() != nullptr)
        return info.aim;
    if (ambition == Aim::Survive || info.rules == rulesets::classic || info.rules == rulesets::basic)
        return Aim::Survive;
    if (info.aim == Aim::Dig)
        return Aim::Dig;
    // Spins are worth their risk only where the game is about them.
    if (ambition != Aim::Attack)
        return ambition;
    return info.aim == Aim::Attack || info.kind == GameKind::Ultra ? info.aim : Aim::StackCleanly;
}

int rowsToFall(const Game& game)
{
    return game.piece()->origin.y - game.rules().landed(game.board(), *game.piece()).origin.y;
}

bool needsTuck(const Position& position, const Plan& plan)
{
    return position.board.roofs(position.rules->cells(plan.placement.piece));
}

/// Returns the cells of \a plan, moved sideways by \a columns and down to the floor.
Cells footprintOf(const Rules& rules, const Plan& plan, int columns = 0)
{
    const Piece& piece = plan.placement.piece;
    return rules.cells(piece.moved({columns, -lowestRow(rules.cells(piece))}));
}

/// Decides, with a person's delays and errors.
class Mind {
public:
    Mind(const Match& match, Seat seat, const Abilities& abilities)
        : match_(match),
          seat_(seat),
          abilities_(abilities),
          evaluation_(aimIn(match.setup(), abilities.ambition)),
          random_(scramble(match.setup().seed + indexOf(seat)))
    {
    }

    /// Returns the time until the first key, for a piece that would land after \a fallTime.
    Millis beginTurn(Duration fallTime)
    {
        // Most of the fall is needed for the keys.
        const auto timeToSpare = std::chrono::floor<Millis>(fallTime / 4);
        const Millis needed = abilities_.thinkingTime;
        const Millis thinkingTime = std::clamp(timeToSpare, needed / mostHaste, needed);
        haste_ = static_cast<int>(needed / thinkingTime);
        return varied(std::max(thinkingTime, abilities_.reactionTime));
    }

    Millis nextKeyInterval() { return varied(abilities_.keyInterval); }

    Plan choose(Position position)
    {
        position.previews.resize(std::min(position.previews.size(), abilities_.settings.previews));
        return chooseWith(*bot::Search::of(position, evaluation_), position);
    }

private:
    static constexpr int mostHaste = 4;

    /// Varies \a time by up to a third, either way.
    Millis varied(Millis time)
    {
        const Millis third = time / 3;
        return time - third + Millis(random_.below(2 * static_cast<int>(third.count()) + 1));
    }

    [[nodiscard]] bool knows(const Position& position, const Plan& plan) const
    {
        if (abilities_.technique < Technique::Spins && plan.placement.spin != Spin::None)
            return false;
        return abilities_.technique >= Technique::HoldAndTucks || (!plan.useHold && !needsTuck(position, plan));
    }

    Plan chooseWith(const bot::Search& search, const Position& position)
    {
        std::vector<bot::Candidate> candidates = search.candidates();
        std::erase_if(candidates, [&](const bot::Candidate& each) { return !knows(position, each.plan); });
        for (bot::Candidate& candidate : candidates)
            candidate.bias =
                random_.below(abilities_.settings.carelessness * haste_) + likingFor(candidate.plan, match_, seat_);

        const std::optional<bot::SearchResult> result = search.best(candidates, abilities_.settings.nodes);
        if (!result)
            return {{position.rules->landed(position.board, position.piece)}};
        const Plan& meant = result->plans.front();
        return random_.below(abilities_.piecesForEachMisdrop) < haste_ ? misdropped(position, meant, candidates)
                                                                       : meant;
    }

    /// Moves the plan that was \a meant a column to either side, if there is such a place.
    Plan misdropped(const Position& position, const Plan& meant, std::span<const bot::Candidate> candidates)
    {
        const Cells beside = footprintOf(*position.rules, meant, random_.below(2) == 0 ? -1 : 1);
        const auto found = std::ranges::find_if(candidates, [&](const bot::Candidate& each) {
            return footprintOf(*position.rules, each.plan) == beside && !needsTuck(position, each.plan);
        });
        return found != candidates.end() ? found->plan : meant;
    }

    const Match& match_;
    Seat seat_;
    Abilities abilities_;
    bot::Evaluation evaluation_;
    Random random_;
    /// How many times too short this turn is for thinking. Errors grow by as much.
    int haste_ = 1;
};

/// Sits at one board: looks, decides, and taps one key after another while the piece falls.
class Person {
public:
    Person(Playthrough& playthrough, Seat seat, const Abilities& abilities)
        : playthrough_(playthrough), match_(playthrough.match()), seat_(seat), mind_(match_, seat, abilities)
    {
    }

    /// Returns when it next wants to act.
    Duration act()
    {
        while (!match_.isOver() && !match_.isBetweenRounds()) {
            const Game& game = match_.game(seat_);
            if (!game.piece() || game.tally().pieces != piecesBefore_) {
                releaseKeys();
                if (!game.piece())
                    break;
                beginTurn();
            }
            if (game.isHeld(Action::Down) && rowsToFall(game) > 0)
                return never;
            releaseKeys();
            if (game.now() < nextKeyAt_)
                return nextKeyAt_;
            nextKeyAt_ = game.now() + mind_.nextKeyInterval();
            pressNextKey();
        }
        piecesBefore_.reset();
        return never;
    }

private:
    void releaseKeys()
    {
        for (const Action action : allActions) {
            if (match_.game(seat_).isHeld(action))
                playthrough_.apply(seat_, KeyChange{KeyChange::Kind::Release, action});
        }
    }

    void beginTurn()
    {
        const Game& game = match_.game(seat_);
        nextKeyAt_ = game.now() + mind_.beginTurn(game.rowTime() * rowsToFall(game));
        piecesBefore_ = game.tally().pieces;
        plan_.reset();
    }

    void pressNextKey()
    {
        const Position position = *Position::of(match_.game(seat_));
        std::optional<Route> route = plan_ ? findRoute(position, *plan_) : std::nullopt;
        if (!route) { // There is no plan yet, or the piece has fallen past it.
            plan_ = mind_.choose(position);
            route = findRoute(position, *plan_);
        }
        if (!route || route->empty())
            return;
        const RouteStep& step = route->front();
        if (step.key.action == Action::Hold)
            plan_->useHold = false;
        playthrough_.apply(seat_, KeyChange{KeyChange::Kind::Press, step.key.action});
        if (!step.key.isHeld)
            releaseKeys();
    }

    Playthrough& playthrough_;
    const Match& match_;
    Seat seat_;
    Mind mind_;
    /// This is empty between turns.
    std::optional<int> piecesBefore_;
    std::optional<Plan> plan_;
    Duration nextKeyAt_{};
};

/// A person in a game that counts frames. It chooses among what it can reach, and then hits each frame exactly.
class PersonInFrames {
public:
    PersonInFrames(Playthrough& playthrough, const Abilities& abilities)
        : playthrough_(playthrough),
          game_(playthrough.match().game()),
          mind_(playthrough.match(), Seat::First, abilities)
    {
    }

    Duration act()
    {
        while (!playthrough_.match().isOver()) {
            if (!pilot_)
                beginTurn();
            const bot::PilotAction step = pilot_->next(game_, pace_);
            if (const auto* wait = std::get_if<bot::Wait>(&step))
                return wait->until;
            if (const auto* key = std::get_if<KeyChange>(&step))
                playthrough_.apply(Seat::First, *key);
            else
                pilot_.reset();
        }
        return never;
    }

private:
    void beginTurn()
    {
        const FrameTiming& timing = *game_.rules().frames();
        const Position untouched = *Position::of(game_);
        FrameSimulation fall(untouched);
        while (!fall.isOver())
            fall.step({});
        const Millis reaction = mind_.beginTurn(timing.timeOf(fall.frameState().frame) - game_.now());
        const auto framesIn = [&](Millis time) { return static_cast<int>(timing.frameAt(time)) + 1; };
        pace_.keySpeed = {.framesPerPress = framesIn(mind_.nextKeyInterval()), .reactionFrames = framesIn(reaction)};
        pilot_.emplace(game_, mind_.choose(*Position::of(game_, pace_.keySpeed)), game_.now());
    }

    Playthrough& playthrough_;
    const Game& game_;
    Mind mind_;
    bot::Pace pace_;
    std::optional<bot::FramePilot> pilot_;
};

template <class SomePerson>
Actor actorOf(SomePerson person)
{
    return [person]() mutable { return person.act(); };
}

} // namespace

Playthrough playthroughBy(const Abilities& abilities, const Setup& setup)
{
    Playthrough playthrough(setup);
    const Animal computer = setup.seating.rival().animal.value_or(allAnimals.back());
    std::vector<Actor> actors{setup.info().rules->frames() != nullptr
                                  ? actorOf(PersonInFrames(playthrough, abilities))
                                  : actorOf(Person(playthrough, Seat::First, abilities))};
    if (setup.hasRivals())
        actors.push_back(actorFor(playthrough, Seat::Second, computer));
    else if (setup.isTogether())
        actors.push_back(actorOf(Person(playthrough, Seat::Second, abilities)));

    const auto hasHadEnough = [](const Match& match) {
        const bool isStage = match.setup().kind == GameKind::Journey;
        return (isStage || match.info().ranking == Ranking::Score) && match.now() >= (isStage ? longestTry : sitting);
    };
    playInTime(playthrough, actors, hasHadEnough);
    playthrough.apply(Seat::First, Resign{});
    return playthrough;
}

Match playedBy(const Abilities& abilities, const Setup& setup)
{
    return playthroughBy(abilities, setup).match();
}

} // namespace fangkuai::test
