#pragma once

#include "ai/people/Animals.h"
#include "game/replay/Playthrough.h"

#include <functional>
#include <variant>

// The computer player at the keys, with no engine and no thread.
namespace fangkuai::test {

/// Taps the keys of \a plan with no time between them, and waits for the next piece. Returns how the piece locked.
/// Returns nothing if the plan has no route.
std::optional<Lock> carryOut(Game& game, const Plan& plan);

/// Returns a game in which the level, and so gravity, stays at 1.
Game calmGame(const Rules& rules, std::uint64_t seed, int digRows = 0);

/// Plays until the game has had \a pieces, has ended, or has lost its last garbage.
void playAlone(Game& game, const bot::Evaluation& evaluation, const bot::SearchSettings& settings, int pieces);

/// Chooses moves, and plays them at an even pace.
struct Player {
    std::function<Plan(const Position&)> choose{};
    bot::Pace pace{};

    static Player withSkill(const bot::Skill& skill, Aim aim);
};

/// Whoever sits at one board.
using Contender = std::variant<Player, Animal>;

/// Presses the keys that are due at one seat, and returns when it next wants to.
using Actor = std::function<Duration()>;

/// \a playthrough must outlive it.
Actor actorFor(Playthrough& playthrough, Seat seat, Contender contender);

/// Lets game time pass and \a actors act, until the match ends or \a isDone.
void playInTime(Playthrough& playthrough, std::span<const Actor> actors,
                const std::function<bool(const Match&)>& isDone);
/// Plays in game time with one contender for each seat.
void playInTime(Playthrough& playthrough, const std::vector<Contender>& contenders,
                const std::function<bool(const Match&)>& isDone);

/// Returns a test for playInTime() that ends it once the first seat has placed that many \a pieces.
std::function<bool(const Match&)> afterPieces(int pieces);

/// Plays a solo game, cut off after \a pieces.
Replay gamePlayedBy(const Player& player, const Setup& setup, int pieces);

/// Counts the presses of any keys in the busiest second of the log, both of its ends included. Keys that go down in the
/// same instant are one press.
int mostPressesInASecond(const Replay& replay);

int linesInQuadsOrSpins(const Tally& tally);

/// Returns who wins the first round of Versus, or nothing if it is drawn.
std::optional<Seat> winnerOfRound(const Contender& first, const Contender& second, std::uint64_t seed,
                                  std::optional<Handicap> handicap = {}, RuleSet rules = rulesets::modern);

} // namespace fangkuai::test
