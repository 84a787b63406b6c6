#include "game/core/Setup.h"

#include "game/core/Command.h"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace fangkuai {
namespace {

bool isPlayable(const Goal& goal)
{
    using namespace goals;
    return std::visit(Overloaded{
                          [](ClearLines each) { return Setup::goalFigures.contains(each.lines); },
                          [](DigRows each) { return Setup::goalFigures.contains(each.rows); },
                          [](ReachLevel each) { return Setup::goalFigures.contains(each.level); },
                          [](PlayFor each) { return Setup::goalFigures.contains(static_cast<int>(each.time.count())); },
                          [](WinRounds each) { return Setup::goalFigures.contains(each.rounds); },
                          [](Survive) { return true; },
                          [](PlayFreely) { return true; },
                          [](PlayQueue) { return true; },
                      },
                      goal);
}

bool isPlayable(const StartingPosition& start, const Rules& rules)
{
    return start.board.stackHeight() <= rules.keptRows && start.board.fullRows().none()
        && start.queue.size() <= SetQueue::longest && (!start.heldPiece || rules.allows(Action::Hold));
}

} // namespace

Setup Setup::of(GameKind kind, std::uint64_t seed)
{
    return ofVariant(kind, infoOf(kind).defaultVariant, seed);
}

Setup Setup::ofVariant(GameKind kind, int variant, std::uint64_t seed)
{
    const Variant* chosen = infoOf(kind).variant(variant);
    assert(chosen != nullptr);
    Setup setup{.kind = kind, .goal = chosen->goal, .level = infoOf(kind).levels.least, .seed = seed};
    setup.seating[Seat::Second] = chosen->rival;
    return setup;
}

const Variant& Setup::variant() const
{
    return *std::ranges::max_element(info().variants, {}, [this](const Variant& each) {
        return std::tuple(each.rival.computerLevel == seating.rival().computerLevel, each.goal == goal,
                          each.number == info().defaultVariant);
    });
}

bool Setup::levelRises() const
{
    const bool roseUnseen = revision == 1 && kind == GameKind::Dig;
    return info().rules->levelling.afterLock != nullptr && (info().levelRises || roseUnseen);
}

bool Setup::isValid() const
{
    const bool hasTwoSeats = seating.seats().size() > 1;
    const bool queueEnds = std::holds_alternative<goals::PlayQueue>(goal);
    return Range<int>{1, latestRevision}.contains(revision) && seating.isValid() && hasTwoSeats == info().hasTwoSeats()
        && hasTwoSeats == std::holds_alternative<goals::WinRounds>(goal) && isPlayable(goal)
        && isPlayable(start, *info().rules) && info().levels.contains(level)
        && (!queueEnds || info().rules->continuous() != nullptr) && (hasTwoSeats || (!handicap && !linked))
        && (!handicap || Handicap::steps.contains(handicap->step))
        && (!interval || (info().adjustableInterval && intervalRange.contains(*interval)));
}

bool Setup::isRanked() const
{
    const bool isAsOffered = goal == variant().goal && start == StartingPosition() && !handicap && !linked
        && (!interval || interval == info().usualInterval())
        && (!info().ranksOnlyFirstLevel || level == info().levels.least);
    return variant().medals && isAsOffered && !seedChosen && seating.isLocal(seating.viewpoint);
}

} // namespace fangkuai
