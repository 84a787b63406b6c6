#include "ai/coach/Repertoire.h"

#include "ai/bot/ConsoleSearch.h"
#include "ai/moves/ModernPlacements.h"

#include <cmath>

namespace fangkuai::coach {
namespace {

using namespace bot;

constexpr std::size_t allPreviews = std::numeric_limits<std::size_t>::max();

Shortlist straightDrops(const Rules& rules, bool mayHold)
{
    return [&rules, mayHold](const BoardState& state, std::span<const Dealt> queue, std::vector<Candidate>& moves) {
        std::erase_if(moves, [&](const Candidate& move) {
            return (move.plan.useHold && !mayHold && !queue.empty())
                || !isPlainDrop(state.field, move.plan.placement, rules);
        });
    };
}

} // namespace

Repertoire::Repertoire(const Position& position, Aim aim, Proficiency proficiency) : position_(position), aim_(aim)
{
    if (position.frameState)
        thinkInFrames(proficiency);
    else if (proficiency == Proficiency::Beginner)
        thinkLikeABeginner();
    else if (valuesSpins(aim))
        thinkLikePeople(proficiency);
    else
        thinkPlainly();
}

void Repertoire::thinkInFrames(Proficiency proficiency)
{
    // Either budget is enough to place two more pieces.
    const bool isConsole = ConsoleSearch::suits(position_, aim_);
    const int nodes = isConsole ? 4'000 : 40'000;
    addView(aim_, allPreviews, nodes);
    // The first keys may be due before the preview shows.
    addView(aim_, 0, nodes);
    // At a gentle speed the computer stacks higher than most people can afford to, so caution is as sound, and is what
    // a beginner is advised. On a stack that level 19 would not survive, that view could tell no move from another.
    constexpr int firstFastLevel = 16;
    constexpr int tallestForCaution = 9;
    if (isConsole && position_.frameState->level < firstFastLevel
        && position_.board.stackHeight() <= tallestForCaution) {
        views_.insert(proficiency == Proficiency::Beginner ? views_.begin() : views_.end(),
                      {aim_, std::make_unique<ConsoleSearch>(position_, ConsoleSearch::Temper::Cautious), nodes});
    }
    takeMoves(everyMove(), [&](const Plan& plan) { return proficiency > Proficiency::Beginner || isPlain(plan); });
}

void Repertoire::thinkLikeABeginner()
{
    // Near the top the hold may be the only way out, and then it is worth learning.
    const bool mayHold = position_.rules->isNearTheTop(position_.board);
    addView(aim_ == Aim::Dig ? Aim::Dig : Aim::Survive, 1, 2'000, straightDrops(*position_.rules, mayHold));
    takeMoves(everyMove(), [&](const Plan& plan) { return (mayHold || !plan.useHold) && isPlain(plan); });
}

void Repertoire::thinkLikePeople(Proficiency proficiency)
{
    using enum people::Strength;
    const people::Strength strength = std::array{Casual, Casual, Regular, Strong}[indexOf(proficiency)];
    Shortlist shortlist = people::shortlistOf(*position_.rules, {strength, 3, 300, 15});
    if (proficiency == Proficiency::Stacker) {
        shortlist = [drops = straightDrops(*position_.rules, true), shortlist](const auto& state, auto queue,
                                                                               auto& moves) {
            drops(state, queue, moves);
            shortlist(state, queue, moves);
        };
    }
    addView(aim_, allPreviews, 4'000, shortlist);
    // Some people play to stay low and others to build a large attack, and both are sound.
    addView(aim_ == Aim::Attack ? Aim::Score : Aim::Attack, allPreviews, 4'000, shortlist, Use::NotForPlainHarm);
    addView(aim_, 2, 1'200, shortlist, Use::NotForAccuracy);

    // A hole that helps later on takes a T-spin to see, so a stacker's moves make none.
    const Field field(position_.board);
    const auto makesHole = [&](const Plan& plan) {
        Field after = field;
        after.lock(*position_.rules, plan.placement.piece);
        return after.holeCount() > field.holeCount();
    };
    // What people would hardly think of is seldom as good in their hands as a search makes it. That goes most of all
    // for a hole, since a search finds a trick under almost any overhang.
    constexpr int valuePerHundred = 45;
    std::vector<Candidate> all;
    for (const people::Guess& guess : people::guessesIn(position_, strength)) {
        const int surprise = makesHole(guess.plan) ? 2 * std::min(guess.surprise, 1000) : std::min(guess.surprise, 600);
        all.push_back({guess.plan, -surprise * valuePerHundred / 100});
    }
    takeMoves(std::move(all), [&](const Plan& plan) {
        return proficiency > Proficiency::Stacker || (plan.placement.spin == Spin::None && !makesHole(plan));
    });

    constexpr std::size_t mostMoves = 6;
    constexpr int unthinkable = 7 * valuePerHundred / 2;
    moves_.resize(std::min(moves_.size(), mostMoves));
    std::erase_if(moves_, [least = moves_.empty() ? 0 : moves_.front().bias - unthinkable](const Candidate& move) {
        return move.bias < least;
    });
}

/// Nobody plans an overhang and its tuck in a race, since both cost time.
void Repertoire::thinkPlainly()
{
    const Shortlist drops = straightDrops(*position_.rules, true);
    addView(aim_, 2, 4'000, drops);
    // Against the clock, a row is a row however it is cleared.
    if (aim_ == Aim::StackCleanly)
        addView(Aim::Survive, 2, 4'000, drops);
    if (position_.previews.size() > 2)
        addView(aim_, allPreviews, 10'000, drops);

    constexpr int valueOfATucksTime = 150;
    std::vector<Candidate> all = everyMove();
    for (Candidate& move : all)
        move.bias = aim_ == Aim::Survive || isPlain(move.plan) ? 0 : -valueOfATucksTime;
    takeMoves(std::move(all), [](const Plan& plan) { return plan.placement.spin == Spin::None; });
}

void Repertoire::addView(Aim aim, std::size_t previews, int nodes, Shortlist shortlist, Use use)
{
    Position seen = position_;
    seen.previews.resize(std::min(previews, seen.previews.size()));
    views_.push_back({aim, Search::of(seen, Evaluation(aim), std::move(shortlist)), nodes, use});
}

std::vector<Candidate> Repertoire::everyMove() const
{
    return withoutIdleHolds(views_.front().search->candidates(), position_);
}

void Repertoire::takeMoves(std::vector<Candidate> all, const std::function<bool(const Plan&)>& isKnown)
{
    moves_ = all_ = std::move(all);
    if (std::ranges::any_of(moves_, isKnown, &Candidate::plan))
        std::erase_if(moves_, [&](const Candidate& move) { return !isKnown(move.plan); });
}

int Repertoire::biasOf(const Plan& plan) const
{
    const auto found = std::ranges::find_if(all_, [&](const Candidate& move) {
        return position_.rules->coverAlike(move.plan.placement.piece, plan.placement.piece);
    });
    return found != all_.end() ? found->bias : 0;
}

double Repertoire::weightOf(const Plan& plan) const
{
    if (!valuesSpins(aim_))
        return 1;
    const auto surpriseTo = [&](people::Strength strength) {
        return people::surpriseAt(plan, people::guessesIn(position_, strength), *position_.rules);
    };
    constexpr int most = 200;
    constexpr double scale = 150;
    const int leaning = surpriseTo(people::Strength::Strong) - surpriseTo(people::Strength::Casual);
    return std::exp(std::clamp(leaning, -most, most) / scale);
}

bool Repertoire::isPlain(const Plan& plan) const
{
    return isPlainDrop(Field(position_.board), plan.placement, *position_.rules);
}

} // namespace fangkuai::coach
