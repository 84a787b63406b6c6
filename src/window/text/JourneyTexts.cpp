#include "window/text/JourneyTexts.h"

#include "ai/moves/Field.h"
#include "data/journey/Journey.h"
#include "game/core/Match.h"
#include "window/text/AnimalFace.h"
#include "window/text/Numbers.h"

namespace fangkuai {

QString JourneyTexts::number(const Stage& stage)
{
    return tr("Stage %1").arg(stage.number);
}

QString JourneyTexts::title(const Stage& stage)
{
    return number(stage) + " · " + stage.title.shown();
}

QString JourneyTexts::task(const Setup& stage)
{
    using namespace goals;
    return std::visit(
        Overloaded{
            [](FreeLanterns each) { return tr("Free %n lantern(s)", nullptr, each.lanterns); },
            [](ClearLines each) { return tr("Clear %n line(s)", nullptr, each.lines); },
            [](ClearAtOnce each) {
                return tr("Clear %1 lines at once, %n time(s)", nullptr, each.times).arg(each.rows);
            },
            [](FillPicture) { return tr("Fill in the picture"); },
            [](PlayFor each) {
                return tr("Outlast the tide for %n second(s)", nullptr, static_cast<int>(each.time.count()));
            },
            [&](WinRounds each) {
                const QString animal = AnimalFace::of(stage.seating[Seat::Second].animal.value_or(Animal::Pig)).name;
                return tr("Beat the %1 in %n round(s)", nullptr, each.rounds).arg(animal);
            },
            [](auto) { return QString(); },
        },
        stage.goal);
}

QString JourneyTexts::goal(const Setup& stage)
{
    return stage.stage.pieces > 0 ? tr("%1 with %n piece(s)", nullptr, stage.stage.pieces).arg(task(stage))
                                  : task(stage);
}

QString JourneyTexts::tip(const Stage& stage, StageChoice choice)
{
    const std::optional<Animal> animal = stage.usualSetup.seating[Seat::Second].animal;
    if (!animal || !choice.isTogether)
        return stage.tip.shown();
    return tr("The %1 stays on the bank, and throws grey rows at you both.").arg(AnimalFace::of(*animal).name);
}

QString JourneyTexts::progress(const Match& match)
{
    const Progress progress = match.progress();
    const bool isTime = std::holds_alternative<goals::PlayFor>(match.setup().goal);
    const auto text = [isTime](int figure) { return isTime ? timeText(Millis(figure)) : numberText(figure); };
    return text(progress.done) + " / " + text(progress.needed);
}

QString JourneyTexts::nextStar(StarMarks marks, int stars)
{
    const int mark = stars == 1 ? marks.two : marks.three;
    switch (marks.measure) {
    case StarMarks::Measure::Pieces:
        return tr("For another star, do it with %n piece(s) or fewer.", nullptr, mark);
    case StarMarks::Measure::Seconds:
        return tr("For another star, do it within %n second(s).", nullptr, mark);
    case StarMarks::Measure::Lines:
        return tr("For another star, clear %n line(s) on the way.", nullptr, mark);
    case StarMarks::Measure::DotsLeft:
        break;
    }
    return mark == 0 ? tr("For another star, cover every dot.")
                     : tr("For another star, leave no more than %n dot(s).", nullptr, mark);
}

QString JourneyTexts::verdict(const Stage& stage, const Match& match, int failures, bool isHelpOffered)
{
    const int stars = stage.starsIn(match);
    if (stars == 0 && isHelpOffered)
        return tr("This one is tricky. We can try it an easier way, or sail past it for now.");
    if (stars == 0)
        return failures == 2 ? tip(stage, StageChoice::of(match.setup()))
                             : advice(stage, match); // He does not say the same twice running.
    if (journey().endsPlace(stage) && stage.place != allPlaces.back())
        return tr("That was the last stage here. A new place lies ahead!");
    if (match.isAssisted() || match.setup().stage.isEased)
        return tr("You did it! Come back some day and try it with no help.");
    if (stars < 3)
        return nextStar(stage.marks(StageChoice::of(match.setup())), stars);
    const std::array praise{tr("Beautifully done!"), tr("I could not have done it better!"),
                            tr("Even the fish came up to watch!"), tr("Steady hands! You could row my boat.")};
    return praise[stage.number % praise.size()];
}

/// The sentence names the likeliest cause of the failure.
QString JourneyTexts::advice(const Stage& stage, const Match& match)
{
    constexpr int manyHoles = 8;
    const Setup& setup = match.setup();
    const auto* picture = std::get_if<goals::FillPicture>(&setup.goal);
    if (picture != nullptr && match.piecesLeft() != 0)
        return tr("Too many dots got buried. Cover the lowest ones first.");
    if (picture != nullptr)
        return tr("Only %n more dot(s) would have done it. Begin with the lowest ones.", nullptr,
                  match.progress().left() - picture->spareDots);
    const Board& board = match.game().board();
    const int madeHoles = Field(board).holeCount() - Field(setup.start.board).holeCount() - board.garbageRows();
    if (madeHoles >= manyHoles)
        return tr("A row with a hole cannot go, so leave no gaps under your pieces.");
    if (match.piecesLeft() == 0)
        return tr("The pieces ran out. Take your time, and fill the lowest row first.");
    return tip(stage, StageChoice::of(setup));
}

QString JourneyTexts::stars(int count)
{
    return tr("%n star(s)", nullptr, count);
}

QString JourneyTexts::easierTry()
{
    return tr("Easier try");
}

QString JourneyTexts::skip()
{
    return tr("Pass by");
}

} // namespace fangkuai
