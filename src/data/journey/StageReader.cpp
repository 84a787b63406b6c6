#include "data/journey/StageReader.h"

#include "data/content/Course.h"
#include "data/content/JsonObjectReader.h"
#include "data/profile/CustomGameText.h"
#include "game/core/Notation.h"

#include <QJsonObject>

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

using content::JsonObjectReader;

constexpr QChar lanternSign = u'*';

Board boardIn(JsonObjectReader& json, const QString& key, const QStringList& rows)
{
    std::vector<std::string> letters;
    for (const QString& row : rows)
        letters.push_back(row.toStdString());
    const std::optional<Board> board = boardOf(letters);
    if (!board)
        json.warn(key + " has a row that is not ten known letters");
    return board.value_or(Board());
}

/// A lantern lies in a grey cell of the board.
void readBoard(JsonObjectReader& json, Setup& setup)
{
    QStringList rows = json.list("board");
    QStringList lanterns = rows;
    for (QString& row : lanterns)
        std::ranges::transform(row, row.begin(), [](QChar each) { return each == lanternSign ? u'X' : u'.'; });
    setup.start.board = boardIn(json, "board", rows.replaceInStrings(QString(lanternSign), "X"));
    if (setup.start.board != Board())
        setup.stage.goalCells = boardIn(json, "board", lanterns).cells();
    if (setup.start.board.fullRows().any())
        json.warn("board has a full row");
}

void readGoal(JsonObjectReader& json, Setup& setup)
{
    const QString word = json.text("goal");
    const int target = json.number("target");
    if (word != "lanterns" && !std::exchange(setup.stage.goalCells, {}).empty())
        json.warn("the board has lanterns, but they are not the goal");
    if (const std::optional<Animal> animal = animalNamed(word.toStdString())) {
        setup.goal = goals::WinRounds{target};
        setup.seating[Seat::Second] = {Occupant::Kind::Computer, animal};
        const int step = json.has("handicap") ? json.number("handicap") : 0;
        if (step != 0 && !Handicap::steps.contains(step))
            json.warn("handicap must be a step from 1 to 10");
        else
            setup.handicap = handicapAt(-step);
        return;
    }
    const QStringList words{"lines", "doubles", "triples", "quads", "lanterns", "picture", "seconds"};
    if (words.contains(word))
        setup.goal = goalSpelled(word.toStdString(), target).value();
    else
        json.warn("goal must be an animal or one of " + words.join(", "));

    if (word == "picture")
        setup.stage.goalCells = boardIn(json, "picture", json.list("picture")).cells();
    const auto cells = std::ranges::count_if(setup.stage.goalCells, [](Cell cell) { return cell != Cell::Empty; });
    if (word == "lanterns" && cells < target)
        json.warn("the board has fewer lanterns than the target");
    if (word == "picture" && (cells <= target || setup.stage.pieces == 0))
        json.warn("a picture needs more dots than it can spare, and a number of pieces");
}

Setup setupIn(JsonObjectReader& json, const QString& id)
{
    QStringList customKeys = CustomGameText::valuesOf({}).keys();
    customKeys.removeIf([](const QString& key) { return key == "goal" || key == "target"; });
    QVariantMap values{{"speeds-up", false}};
    values.insert(json.valuesAmong(customKeys));
    const OrFailure<CustomGame> custom = CustomGameText::gameOf(values);
    if (const auto* failure = std::get_if<Failure>(&custom))
        json.warn(failure->message);

    Setup setup = (custom.index() == 0 ? std::get<CustomGame>(custom) : CustomGame()).setup();
    setup.kind = GameKind::Journey;
    setup.stage = {.id = id.toStdString(), .pieces = json.has("pieces") ? json.number("pieces") : 0};
    if (json.has("board"))
        readBoard(json, setup);
    const auto queue = piecesOf(json.has("queue") ? json.text("queue").toStdString() : "");
    if (!queue)
        json.warn("queue has a letter that is no piece");
    setup.start.queue = queue.value_or(std::vector<PieceType>());
    readGoal(json, setup);
    if (id.isEmpty() || !setup.stage.isValid())
        json.warn("id must be small letters, digits and hyphens, and pieces must be above 0");
    else if (!setup.isValid())
        json.warn("target must be above 0, and a stage against an animal has no garbage or limit of pieces");
    return setup;
}

StarMarks marksIn(JsonObjectReader& json)
{
    const QStringList measures{"pieces", "seconds", "lines", "dots"};
    const QStringList words = json.text("stars").split(' ');
    const auto measure = valueNamed<StarMarks::Measure>(measures, words.first());
    const StarMarks marks{measure.value_or(StarMarks::Measure()), words.value(1).toInt(), words.value(2).toInt()};
    const bool areNumbers = words.join(' ') == QString("%1 %2 %3").arg(words.first()).arg(marks.two).arg(marks.three);
    if (!measure || !areNumbers || std::min(marks.two, marks.three) < 0 || marks.starsFor(marks.two) != 2)
        json.warn("stars must be one of " + measures.join(", ")
                  + ", then the mark for two, then a harder one for three");
    return marks;
}

Stage::Lessons lessonsIn(JsonObjectReader& json)
{
    const QStringList ends = json.list("lessons");
    QStringList course;
    for (const content::Chapter& chapter : content::chapters())
        std::ranges::transform(chapter.lessons, std::back_inserter(course), &content::Lesson::id);
    const qsizetype first = course.indexOf(ends.value(0));
    if (ends.size() != 2 || first < 0 || course.indexOf(ends.last()) < first)
        json.warn("lessons must be the ids of a first and a last lesson");
    return {ends.value(0), ends.value(1)};
}

} // namespace

Stage readStage(const QJsonValue& entry, const QString& file)
{
    JsonObjectReader json(entry.toObject(), file + ": " + entry["id"].toString());
    const QString id = json.text("id");
    return {
        .id = id,
        .title = json.localizedText("title"),
        .tip = json.localizedText("tip"),
        .lessons = json.has("lessons") ? std::optional(lessonsIn(json)) : std::nullopt,
        .usualSetup = setupIn(json, id),
        .usualMarks = marksIn(json),
    };
}

} // namespace fangkuai
