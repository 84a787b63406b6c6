#include "window/kit/StageScene.h"

#include "data/journey/Journey.h"
#include "game/core/Match.h"
#include "game/core/Notation.h"
#include "window/kit/Gauges.h"
#include "window/text/JourneyTexts.h"
#include "window/text/Numbers.h"

namespace fangkuai {

namespace {

void showLanterns(Scene& scene, const GoalCells& lanterns)
{
    for (const Point lantern : lanterns.open())
        scene.put(lantern, Tile::ofLetter('*'));
}

/// What lies on the picture takes its colours and the rest turns grey, so that the picture appears as it is filled. A
/// buried dot turns grey too.
void showPicture(Scene& scene, const Match& match, Seat seat)
{
    const std::vector<Cell>& picture = match.setup().stage.goalCells;
    const std::vector<Point>& open = match.goalCells(seat).open();
    for (int y = 0; y < Scene::mostRows; ++y) {
        for (int x = 0; x < Board::width; ++x) {
            const int index = y * Board::width + x;
            const Cell colour = index < std::ssize(picture) ? picture[index] : Cell::Empty;
            Tile& tile = scene.tiles[y][x];
            const bool isLocked = tile.cell != Cell::Empty && tile.look == Tile::Look::Locked;
            if (std::ranges::find(open, Point{x, y}) != open.end())
                tile.dot = isBuried(match.game(seat).board(), {x, y}) ? Cell::Garbage : colour;
            else if (isLocked)
                tile = colour != Cell::Empty ? Tile{colour} : Tile{Cell::Garbage, Tile::Look::Faded};
            else if (colour != Cell::Empty)
                tile.mark = {colour, 1};
        }
    }
}

/// The picture that has been won is shown whole, and with nothing around it.
void revealPicture(Scene& scene, const std::vector<Cell>& picture)
{
    scene.tiles = {};
    scene.inDanger = false;
    for (int index = 0; const Cell colour : picture) {
        scene.put({index % Board::width, index / Board::width}, {colour});
        ++index;
    }
}

void showWater(Scene& scene)
{
    for (auto& row : scene.tiles)
        std::ranges::replace(row, Tile{Cell::Garbage}, Tile::ofLetter('~'));
}

} // namespace

void StageScene::dress(Scene& scene, const Match& match, Seat seat)
{
    const Setup& setup = match.setup();
    const bool isWon = match.outcome() == Outcome::Completed;
    const bool isPicture = std::holds_alternative<goals::FillPicture>(setup.goal);
    if (std::holds_alternative<goals::FreeLanterns>(setup.goal) && !isWon)
        showLanterns(scene, match.goalCells(seat));
    else if (isPicture && isWon)
        revealPicture(scene, setup.stage.goalCells);
    else if (isPicture)
        showPicture(scene, match, seat);
    else if (std::holds_alternative<goals::PlayFor>(setup.goal))
        showWater(scene);
    scene.shape.hasMist = isMisty(setup);
    scene.shape.hasMoon = false;
    scene.shape.portrait =
        setup.seating[seat].kind == Occupant::Kind::Computer ? setup.seating[seat].animal : std::nullopt;
    if (!setup.hasRivals())
        scene.streaks.clear(); // Outside a match they earn nothing that a stage counts.
    scene.shape.hasMeter = setup.hasRivals() || setup.feed.isOn();
    scene.figures = {goalFigure(match, seat)};
    if (const std::optional<int> left = match.piecesLeft())
        scene.figures.append(
            {tr("Pieces left"), numberText(*left), *left <= 3 ? Figure::Tone::Bad : Figure::Tone::Plain});
    if (setup.isTogether() && match.game(seat).isOver() && !match.isOver()) {
        scene.hasEnded = true;
        scene.caption = tr("A line on the other board brings you back.");
    } else if (setup.isTogether() && match.game(opposite(seat)).isOver() && !match.isOver()) {
        scene.caption = tr("Clear a line to save your friend!");
    }

    const Stage* stage = stageOf(setup);
    if (stage == nullptr || !match.seating().isLocal(seat))
        return;
    const bool isAlone = match.seats().size() == 1;
    scene.subtitle = isAlone ? stage->title.shown() : JourneyTexts::number(*stage);
    if (isAlone)
        scene.title = JourneyTexts::number(*stage);
    // A picture's stars go by its dots, and so stand right below those.
    const QList<Figure> stars = starFigures(match, *stage);
    const bool goByGoal = stage->usualMarks.measure == StarMarks::Measure::DotsLeft;
    scene.figures = goByGoal ? scene.figures.first(1) + stars + scene.figures.sliced(1) : scene.figures + stars;
}

Figure StageScene::goalFigure(const Match& match, Seat seat)
{
    const Progress progress = match.progress();
    const std::optional<Result> noRecord;
    const Gauges gauges(match, seat, noRecord);
    const auto counted = [&](const QString& label) { return Figure{label, JourneyTexts::progress(match)}; };
    return std::visit(Overloaded{
                          [&](goals::FreeLanterns) { return counted(tr("Lanterns")); },
                          [&](goals::ClearAtOnce each) { return counted(tr("%1 lines at once").arg(each.rows)); },
                          [&](goals::FillPicture each) {
                              Figure dots = counted(tr("Dots covered"));
                              dots.tone = progress.left() <= each.spareDots ? Figure::Tone::Good : Figure::Tone::Plain;
                              return dots;
                          },
                          [&](goals::PlayFor) { return gauges.read(Gauge::TimeLeft); },
                          [&](goals::WinRounds) { return gauges.read(Gauge::RoundsWon); },
                          [&](auto) { return counted(tr("Lines")); },
                      },
                      match.setup().goal);
}

/// Returns the figure that the stars go by, and the mark that the player can still go for.
QList<Figure> StageScene::starFigures(const Match& match, const Stage& stage)
{
    using enum StarMarks::Measure;
    const Progress progress = match.progress();
    const auto toReach = [](int stars, int figure) {
        return Figure{
            .label = JourneyTexts::stars(stars), .value = tr("at %1").arg(figure), .stars = stars, .starsToEarn = 1};
    };
    const auto* picture = std::get_if<goals::FillPicture>(&match.setup().goal);
    if (picture != nullptr && progress.left() > picture->spareDots)
        return {toReach(1, progress.needed - picture->spareDots)};
    if (match.isAssisted() || match.setup().stage.isEased)
        return {};

    const StarMarks marks = stage.marks(StageChoice::of(match.setup()));
    const int figure = marks.figureIn(match);
    const auto text = [&](int each) {
        return marks.measure == Seconds ? timeText(std::chrono::seconds(each)) : numberText(each);
    };
    QList<Figure> figures;
    if (marks.measure != DotsLeft)
        figures.append({std::array{tr("Pieces used"), tr("Time"), tr("Lines")}[indexOf(marks.measure)], text(figure)});

    // Lines and dots earn the stars one by one, while pieces and seconds spend them.
    const bool earns = marks.measure == Lines || marks.measure == DotsLeft;
    const int held = marks.starsFor(figure + (marks.measure == Pieces && !match.isOver() ? 1 : 0));
    const auto markFor = [&](int stars) { return stars == 3 ? marks.three : marks.two; };
    if (earns && held < 3 && !match.isOver())
        return figures << toReach(held + 1,
                                  marks.measure == Lines ? markFor(held + 1) : progress.needed - markFor(held + 1));
    const QString limit = !earns && held > 1 ? tr("max %1").arg(text(markFor(held))) : QString();
    return figures << Figure{.label = JourneyTexts::stars(held), .value = limit, .stars = held};
}

QStringList StageScene::pictureOf(const Setup& stage)
{
    const bool hasLanterns = std::holds_alternative<goals::FreeLanterns>(stage.goal);
    QStringList rows;
    for (int index = 0; const Cell cell : stage.stage.goalCells) {
        const Point at{index % Board::width, index / Board::width};
        if (at.x == 0)
            rows.prepend(QString(Board::width, '.'));
        const char onBoard = cell != Cell::Empty ? '*' : letterOf(stage.start.board.at(at));
        rows.first()[at.x] = QChar(hasLanterns ? onBoard : letterOf(cell));
        ++index;
    }
    return rows;
}

} // namespace fangkuai
