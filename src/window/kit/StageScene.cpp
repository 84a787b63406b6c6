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

/// What lies on the picture takes its colours and the rest turns grey, so that the picture appears as it is filled.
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
                tile.dot = colour;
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
    if (!setup.hasRivals())
        scene.streaks.clear(); // Outside a match they earn nothing that a stage counts.
    scene.shape.hasMeter = setup.hasRivals() || setup.feed.isOn();
    scene.figures = goalFigures(match, seat);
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
    scene.figures += starFigures(match, *stage);
}

QList<Figure> StageScene::goalFigures(const Match& match, Seat seat)
{
    const Progress progress = match.progress();
    const std::optional<Result> noRecord;
    const Gauges gauges(match, seat, noRecord);
    const auto counted = [&](const QString& label) { return Figure{label, JourneyTexts::progress(match)}; };
    QList<Figure> figures{
        std::visit(Overloaded{
                       [&](goals::FreeLanterns) { return counted(tr("Lanterns")); },
                       [&](goals::ClearAtOnce each) { return counted(tr("%1 lines at once").arg(each.rows)); },
                       [&](goals::FillPicture each) {
                           const bool isEnough = progress.left() <= each.spareDots;
                           return Figure{tr("Dots left"), numberText(progress.left()),
                                         isEnough ? Figure::Tone::Good : Figure::Tone::Plain};
                       },
                       [&](goals::PlayFor) { return gauges.read(Gauge::TimeLeft); },
                       [&](goals::WinRounds) { return gauges.read(Gauge::RoundsWon); },
                       [&](auto) { return counted(tr("Lines")); },
                   },
                   match.setup().goal)};
    if (const std::optional<int> left = match.piecesLeft())
        figures.append({tr("Pieces left"), numberText(*left), *left <= 3 ? Figure::Tone::Bad : Figure::Tone::Plain});
    return figures;
}

/// Returns the figure that the stars go by, and the mark that the player can still go for.
QList<Figure> StageScene::starFigures(const Match& match, const Stage& stage)
{
    using enum StarMarks::Measure;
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

    // Pieces and seconds spend the stars one by one, while lines and dots earn them.
    const bool earns = marks.measure == Lines || marks.measure == DotsLeft;
    const auto* picture = std::get_if<goals::FillPicture>(&match.setup().goal);
    const bool lacksFirstStar = marks.measure == DotsLeft && picture != nullptr && figure > picture->spareDots;
    const int toCome = marks.measure == Pieces && !match.isOver() ? 1 : 0;
    const int held = lacksFirstStar ? 0 : marks.starsFor(figure + toCome);
    const int stars = earns && !match.isOver() ? std::min(held + 1, 3) : held;
    if (stars == 0)
        return figures;
    Figure shown{.label = JourneyTexts::stars(stars), .value = {}, .stars = stars, .holdsStars = stars == held};
    if (stars > 1 || lacksFirstStar) {
        const int mark = lacksFirstStar ? picture->spareDots : (stars == 3 ? marks.three : marks.two);
        shown.value = (marks.measure == Lines ? "≥ " : (mark > 0 ? "≤ " : "")) + text(mark);
    }
    return figures << shown;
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
