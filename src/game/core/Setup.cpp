#include "game/core/Setup.h"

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
                          [](FreeLanterns each) { return Setup::goalFigures.contains(each.lanterns); },
                          [](FillPicture each) { return Setup::goalFigures.contains(each.spareDots); },
                          [](ClearAtOnce each) {
                              return Range<int>{2, 4}.contains(each.rows) && Setup::goalFigures.contains(each.times);
                          },
                          [](Survive) { return true; },
                          [](PlayFreely) { return true; },
                          [](PlayQueue) { return true; },
                      },
                      goal);
}

bool isPlayable(const StartingPosition& start, const Rules& rules)
{
    return start.board.stackHeight() <= rules.keptRows && start.board.fullRows().none()
        && start.queue.size() <= Setup::mostPlanned && (!start.heldPiece || rules.allows(Action::Hold));
}

/// Practice's tools need the hold, and a match has only whole rules.
bool offersItsRules(const Setup& setup)
{
    const GameInfo& info = setup.info();
    if (!info.hasChoiceOfRules)
        return setup.rules == info.rules;
    return setup.rules.isValid() && setup.rules.isLikeModern()
        && (info.isOpenToChoices() || setup.rules == setup.rules.whole());
}

bool offersItsGarbage(const Setup& setup)
{
    if (!setup.info().hasGarbageFeed() || setup.hasRivals())
        return setup.feed == GarbageFeed() && setup.attacks.empty();
    return setup.feed.isValid() && setup.attacks.size() <= Setup::mostPlanned
        && std::ranges::all_of(setup.attacks, &PlannedAttack::isValid)
        && std::ranges::is_sorted(setup.attacks, {}, &PlannedAttack::afterPieces);
}

bool offersItsMomentum(const Setup& setup)
{
    return setup.momentum == Momentum() || (setup.info().allowsEdits && setup.momentum.isValid());
}

template <class... Kinds>
bool isAmong(const Goal& goal)
{
    return (std::holds_alternative<Kinds>(goal) || ...);
}

bool offersItsSeats(const Setup& setup)
{
    return setup.hasRivals() == std::holds_alternative<goals::WinRounds>(setup.goal)
        && (setup.kind == GameKind::Journey ? !setup.linked : setup.hasRivals() == setup.info().hasTwoSeats());
}

bool offersItsStage(const Setup& setup)
{
    using namespace goals;
    const bool hasGoalCells = isAmong<FreeLanterns, FillPicture>(setup.goal);
    if (setup.kind != GameKind::Journey)
        return setup.stage == StageTerms() && !hasGoalCells;
    // The other goals look at only one board, so that two could not share them.
    const bool canBeShared = hasGoalCells || isAmong<Survive, ClearLines, ClearAtOnce, PlayFor>(setup.goal);
    return setup.stage.isValid() && (setup.hasRivals() ? setup.stage.pieces == 0 : canBeShared);
}

} // namespace

bool StageTerms::isValid() const
{
    return id.size() <= longestId && id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos
        && (pieces == 0 || Setup::goalFigures.contains(pieces)) && goalCells == Board(goalCells).cells();
}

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
    if (kind == GameKind::Journey)
        return *info().variant(hasRivals() ? Variant::againstAnimal
                                           : (isTogether() ? Variant::together : Variant::alone));
    return *std::ranges::max_element(info().variants, {}, [this](const Variant& each) {
        return std::tuple(each.rival.animal == seating.rival().animal, each.goal == goal,
                          each.number == info().defaultVariant);
    });
}

bool Setup::isTogether() const
{
    return kind == GameKind::Journey && seating.seats().size() > 1 && !std::holds_alternative<goals::WinRounds>(goal);
}

bool Setup::levelRises() const
{
    const bool roseUnseen = revision == 1 && kind == GameKind::Dig;
    return rules->levelling.afterLock != nullptr && (speedsUp || roseUnseen);
}

GameKind Setup::judgedAs() const
{
    if (!info().isOpenToChoices())
        return kind;
    if (hasRivals())
        return GameKind::Versus;
    if (std::holds_alternative<goals::DigRows>(goal))
        return GameKind::Dig;
    if (kind == GameKind::Journey)
        return std::holds_alternative<goals::PlayFor>(goal) ? GameKind::Dig : GameKind::Sprint;
    if (std::holds_alternative<goals::ClearLines>(goal) && !feed.isOn())
        return GameKind::Sprint;
    if (feed.isOn() || rules.whole() != rulesets::modern)
        return GameKind::Practice;
    return std::holds_alternative<goals::PlayFor>(goal) ? GameKind::Ultra : GameKind::Marathon;
}

Ranking Setup::ranking() const
{
    const bool isRace = std::holds_alternative<goals::ClearLines>(goal) || std::holds_alternative<goals::DigRows>(goal);
    return kind == GameKind::Custom && isRace ? Ranking::Time : info().ranking;
}

bool Setup::isValid() const
{
    const bool queueEnds = std::holds_alternative<goals::PlayQueue>(goal);
    return Range<int>{1, latestRevision}.contains(revision) && seating.isValid() && offersItsSeats(*this)
        && offersItsStage(*this) && isPlayable(goal) && offersItsRules(*this) && offersItsGarbage(*this)
        && offersItsMomentum(*this) && (speedsUp == info().speedsUp || info().isOpenToChoices())
        && isPlayable(start, *rules) && info().levels.contains(level) && (!queueEnds || rules->continuous() != nullptr)
        && (hasRivals() || (!handicap && !handicapMoves && !linked))
        && (!handicap || Handicap::steps.contains(handicap->step))
        && (!interval || (info().adjustableInterval && intervalRange.contains(*interval)));
}

bool Setup::isRanked() const
{
    const bool isAsOffered = rules == info().rules && goal == variant().goal && start == StartingPosition() && !handicap
        && !handicapMoves && !linked && (!interval || interval == info().usualInterval())
        && (!info().ranksOnlyFirstLevel || level == info().levels.least);
    return variant().medals && isAsOffered && !seedChosen && seating.isLocal(seating.viewpoint);
}

} // namespace fangkuai
