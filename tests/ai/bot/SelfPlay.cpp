#include "ai/bot/SelfPlay.h"

#include "ai/moves/InstantPlay.h"

#include <algorithm>
#include <deque>

namespace fangkuai::test {
namespace {

using namespace bot;

/// Presses the keys that are due at one seat.
class SeatedPlayer {
public:
    SeatedPlayer(Playthrough& playthrough, Seat seat, Contender contender)
        : playthrough_(&playthrough), seat_(seat), contender_(std::move(contender))
    {
    }

    /// Returns when it next wants to act.
    Duration act()
    {
        const Match& match = playthrough_->match();
        while (!match.isOver() && !match.isBetweenRounds()) {
            const Game& game = match.game(seat_);
            if (!pilot_ && !Position::existsIn(game))
                break;
            if (!pilot_) {
                decision_ = decide(match);
                pilot_.emplace(game, decision_.plan, game.now());
            }
            const PilotAction step = pilot_->next(game, decision_.pace);
            if (const auto* wait = std::get_if<Wait>(&step))
                return wait->until;
            if (const auto* key = std::get_if<KeyChange>(&step))
                playthrough_->apply(seat_, *key);
            else if (const auto* handling = std::get_if<Handling>(&step))
                playthrough_->apply(seat_, *handling);
            else if (const auto* question = std::get_if<Reconsider>(&step))
                pilot_->adjust(std::get<Player>(contender_).choose(question->position));
            else
                pilot_.reset();
        }
        pilot_.reset();
        return never;
    }

private:
    [[nodiscard]] people::Decision decide(const Match& match) const
    {
        const Game& game = match.game(seat_);
        if (const auto* player = std::get_if<Player>(&contender_))
            return {player->choose(*Position::of(game, player->pace.keySpeed)), player->pace};
        const people::Character character =
            people::characterOf(std::get<Animal>(contender_), match.setup().seed, match.round(), seat_);
        return *people::decide(*Position::of(game, character.skill.pace.keySpeed), Aim::Attack, character);
    }

    Playthrough* playthrough_;
    Seat seat_;
    Contender contender_;
    people::Decision decision_;
    std::optional<Pilot> pilot_;
};

} // namespace

std::optional<Lock> carryOut(Game& game, const Plan& plan)
{
    const std::optional<Route> route = findRoute(*Position::of(game), plan);
    if (!route)
        return std::nullopt;
    const int pieces = game.tally().pieces;
    for (const Action action : tapsOf(game, *route)) {
        game.press(action);
        game.release(action);
    }
    while (!game.isOver() && (game.tally().pieces == pieces || !game.piece()))
        game.advanceTo(game.nextDeadline());

    const Events events = game.takeEvents();
    const auto locked = std::ranges::find(events, Event::Kind::Locked, &Event::kind);
    return locked != events.end() ? std::optional(locked->lock) : std::nullopt;
}

Game calmGame(const Rules& rules, std::uint64_t seed, int digRows)
{
    return {rules, {.seed = seed, .speedsUp = false, .digRows = digRows}};
}

void playAlone(Game& game, const Evaluation& evaluation, const SearchSettings& settings, int pieces)
{
    const bool digs = game.board().garbageRows() > 0;
    while (!game.isOver() && game.tally().pieces < pieces && (!digs || game.board().garbageRows() > 0)) {
        if (!carryOut(game, *choosePlan(*Position::of(game), evaluation, settings)))
            return;
    }
}

Player Player::withSkill(const Skill& skill, Aim aim)
{
    const auto choose = [skill, aim](const Position& position) {
        return *choosePlan(position, skill.evaluationFor(aim, position), skill.search);
    };
    return {choose, skill.pace};
}

Actor actorFor(Playthrough& playthrough, Seat seat, Contender contender)
{
    return [seated = SeatedPlayer(playthrough, seat, std::move(contender))]() mutable { return seated.act(); };
}

void playInTime(Playthrough& playthrough, std::span<const Actor> actors,
                const std::function<bool(const Match&)>& isDone)
{
    const Match& match = playthrough.match();
    while (!match.isOver() && !isDone(match)) {
        Duration next = never;
        for (const Actor& act : actors)
            next = std::min(next, act());
        // A key may have ended a round, and the next deadline would then pass over the break.
        if (!match.isOver() && !isDone(match))
            playthrough.advanceTo(std::chrono::ceil<Millis>(std::min(next, match.nextDeadline())));
        playthrough.takeEvents();
    }
    playthrough.mark();
}

void playInTime(Playthrough& playthrough, const std::vector<Contender>& contenders,
                const std::function<bool(const Match&)>& isDone)
{
    std::vector<Actor> actors;
    for (const Seat seat : playthrough.match().seats())
        actors.push_back(actorFor(playthrough, seat, contenders.at(indexOf(seat))));
    playInTime(playthrough, actors, isDone);
}

std::function<bool(const Match&)> afterPieces(int pieces)
{
    return [pieces](const Match& match) { return match.game().tally().pieces >= pieces; };
}

Replay gamePlayedBy(const Player& player, const Setup& setup, int pieces)
{
    Playthrough playthrough(setup);
    playInTime(playthrough, {player}, afterPieces(pieces));
    return playthrough.replay();
}

int mostPressesInASecond(const Replay& replay)
{
    std::deque<Millis> lastSecond;
    std::size_t most = 0;
    for (const Entry& entry : replay.log) {
        const auto* key = std::get_if<KeyChange>(std::get_if<Command>(&entry.what));
        if (key == nullptr || key->kind == KeyChange::Kind::Release
            || (!lastSecond.empty() && lastSecond.back() == entry.at))
            continue;
        lastSecond.push_back(entry.at);
        while (entry.at - lastSecond.front() > std::chrono::seconds(1))
            lastSecond.pop_front();
        most = std::max(most, lastSecond.size());
    }
    return static_cast<int>(most);
}

int linesInQuadsOrSpins(const Tally& tally)
{
    int lines = tally.linesInQuads();
    for (const Spin spin : {Spin::Mini, Spin::Full}) {
        for (int rows = 1; rows < std::ssize(tally.clears[indexOf(spin)]); ++rows)
            lines += rows * tally.clears[indexOf(spin)][rows];
    }
    return lines;
}

std::optional<Seat> winnerOfRound(const Contender& first, const Contender& second, std::uint64_t seed,
                                  std::optional<Handicap> handicap, RuleSet rules)
{
    Setup setup = Setup::of(GameKind::Versus, seed);
    setup.handicap = handicap;
    setup.rules = rules;
    Playthrough playthrough(setup);
    playInTime(playthrough, {first, second}, &Match::isBetweenRounds);
    for (const Seat seat : allSeats) {
        if (playthrough.match().roundsWon(seat) > 0)
            return seat;
    }
    return std::nullopt;
}

} // namespace fangkuai::test
