#include "data/journey/Stage.h"

#include "game/core/Match.h"

#include <algorithm>

namespace fangkuai {
namespace {

using namespace goals;

/// Returns \a goal with its figure times \a numerator over \a denominator, if that is a count of things to do.
Goal scaled(Goal goal, int numerator, int denominator)
{
    const auto scale = [&](int& figure) { figure = std::max(1, figure * numerator / denominator); };
    std::visit(Overloaded{[&](ClearLines& each) { scale(each.lines); },
                          [&](FreeLanterns& each) { scale(each.lanterns); },
                          [&](ClearAtOnce& each) { scale(each.times); }, [](auto& /*other*/) {}},
               goal);
    return goal;
}

/// There is no third board for an animal, so it throws garbage from the bank until the two have cleared enough lines.
void sendAnimalAshore(Setup& setup)
{
    const auto strength = static_cast<int>(indexOf(setup.seating.rival().animal.value()));
    setup.goal = ClearLines{10 + strength};
    setup.feed = {.every = std::chrono::seconds(20 - strength), .rows = 1 + strength / 6};
    setup.handicap.reset();
}

void addPartner(Setup& setup)
{
    if (setup.hasRivals())
        sendAnimalAshore(setup);
    setup.seating[Seat::Second] = {Occupant::Kind::Local};
    setup.goal = scaled(setup.goal, 2, 1);
    setup.stage.pieces *= 2;
}

void ease(Setup& setup)
{
    setup.stage.isEased = true;
    setup.stage.pieces += setup.stage.pieces / 2;
    setup.level = (setup.level + 1) / 2;
    setup.speedsUp = false;
    setup.feed.every += setup.feed.every / 2;
    setup.goal = scaled(setup.goal, 2, 3);
    if (auto* picture = std::get_if<FillPicture>(&setup.goal))
        picture->spareDots += picture->spareDots / 2;
    // With more previews an animal would play better too.
    if (setup.hasRivals())
        setup.handicap = handicapAt(signedStepOf(setup.handicap) - 3);
    else
        setup.rules = setup.rules.whole();
}

} // namespace

int StarMarks::figureIn(const Match& match) const
{
    switch (measure) {
    case Measure::Pieces:
        return match.teamTotal(&Tally::pieces);
    case Measure::Seconds:
        return static_cast<int>(std::chrono::floor<std::chrono::seconds>(match.now()).count());
    case Measure::Lines:
        return match.teamTotal(&Tally::lines);
    case Measure::DotsLeft:
        break;
    }
    return match.progress().left();
}

int StarMarks::starsFor(int figure) const
{
    const auto reaches = [&](int mark) { return measure == Measure::Lines ? figure >= mark : figure <= mark; };
    return reaches(three) ? 3 : (reaches(two) ? 2 : 1);
}

Setup Stage::setup(StageChoice choice) const
{
    Setup chosen = usualSetup;
    if (choice.isTogether)
        addPartner(chosen);
    if (choice.isEased)
        ease(chosen);
    return chosen;
}

StarMarks Stage::marks(StageChoice choice) const
{
    using enum StarMarks::Measure;
    if (choice.isTogether && usualSetup.hasRivals()) {
        // A line takes two and a half pieces, and some more are always left lying on each of the two boards.
        const int inLines = std::get<ClearLines>(setup({.isTogether = true}).goal).lines * 5 / 2;
        return {Pieces, inLines + 16, inLines + 8};
    }
    const int boards = choice.isTogether && (usualMarks.measure == Pieces || usualMarks.measure == Lines) ? 2 : 1;
    return {usualMarks.measure, usualMarks.two * boards, usualMarks.three * boards};
}

int Stage::starsIn(const Match& match) const
{
    if (!match.isWonBy(Seat::First))
        return 0;
    const StarMarks those = marks(StageChoice::of(match.setup()));
    return match.isAssisted() || match.setup().stage.isEased ? 1 : those.starsFor(those.figureIn(match));
}

bool isMisty(const Setup& setup)
{
    return setup.kind == GameKind::Journey && setup.rules->dealing.previews <= 1;
}

} // namespace fangkuai
