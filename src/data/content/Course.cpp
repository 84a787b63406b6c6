#include "data/content/Course.h"

#include "ai/exercises/TaskProgress.h"
#include "ai/moves/PlacementGenerator.h"
#include "data/content/JsonObjectReader.h"
#include "game/core/Notation.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace fangkuai::content {
namespace {

using Outline = exercises::tasks::Build::Outline;

/// A lesson's board, in which the digits show where the pieces of its solution go.
struct LessonDrawing {
    Board board{};
    std::vector<Cells> pieces{};
};

/// Returns a placement that puts a piece in \a cells, and prefers the one with the highest spin.
std::optional<Placement> placementIn(const Field& field, const Cells& cells)
{
    std::optional<Placement> best;
    for (const PieceType type : allPieceTypes) {
        generatorFor(rulesets::modern)
            .placements(field, modernRules().spawned(type))
            .forEach([&](const Placement& placement) {
                if (modernRules().cells(placement.piece) == cells && (!best || placement.spin > best->spin))
                    best = placement;
            });
    }
    return best;
}

LessonDrawing readLessonDrawing(JsonObjectReader& object)
{
    std::vector<std::string> rows;
    std::map<char, std::vector<Point>> pointsByDigit;
    const QStringList lines = object.list("board");
    for (const QString& line : lines) {
        std::string& row = rows.emplace_back(line.toStdString());
        const auto y = static_cast<int>(lines.size() - std::ssize(rows));
        for (int x = 0; x < std::ssize(row); ++x) {
            if (row[x] >= '1' && row[x] <= '9')
                pointsByDigit[std::exchange(row[x], '.')].push_back({x, y});
        }
    }
    const std::optional<Board> board = boardOf(rows);
    if (!board) {
        object.warn("a row of the board is not ten cells");
        return {};
    }
    LessonDrawing drawing{*board};
    for (const auto& [digit, points] : pointsByDigit) {
        if (points.size() == Cells().size())
            std::ranges::partial_sort_copy(points, drawing.pieces.emplace_back());
        else
            object.warn(QString("the cells marked %1 are not four").arg(digit));
    }
    return drawing;
}

Solution solutionIn(const LessonDrawing& drawing, const JsonObjectReader& object)
{
    // A Build follows its outlines down as rows are cleared, which also joins a piece that such a row runs through.
    exercises::tasks::Build everyPiece;
    for (const Cells& cells : drawing.pieces)
        everyPiece.outlines.push_back({.cells = cells});
    const std::array<exercises::Task, 1> tasks{everyPiece};
    exercises::TaskProgress progress = exercises::TaskProgress::of(drawing.board);
    Solution line;
    while (line.size() < drawing.pieces.size()) {
        const std::optional placement = placementIn(progress.field, progress.openOutlines(everyPiece).front().cells);
        if (!placement) {
            object.warn(QString("no piece can lock in the cells marked %1").arg(line.size() + 1));
            break;
        }
        line.push_back(*placement);
        progress = progress.after(tasks, *placement);
    }
    return line;
}

std::optional<exercises::Task> taskSpelled(const QString& spelling, const std::vector<Outline>& pieces)
{
    using namespace exercises::tasks;
    static const QRegularExpression figure("[0-9]+");
    std::vector<int> figures;
    for (const QRegularExpressionMatch& match : figure.globalMatch(spelling))
        figures.push_back(match.captured().toInt());
    figures.resize(3);
    const auto outlined = std::span(pieces).first(std::min<std::size_t>(figures[0], pieces.size()));
    const std::map<QString, exercises::Task> byForm{
        {"build N", Build{{outlined.begin(), outlined.end()}}},
        {"clear N", ClearLines{figures[0]}},
        {"dig", Dig()},
        {"perfect-clear", PerfectClear()},
        {"at-once N", Feat{figures[0], Spin::None}},
        {"t-spin N", Feat{figures[0], Spin::Full}},
        {"mini N", Feat{figures[0], Spin::Mini}},
        {"combo N", Combo{figures[0]}},
        {"back-to-back", BackToBack()},
        {"stack N height N", Stack{figures[0], figures[1]}},
        {"stack N height N well N", Stack{figures[0], figures[1], figures[2]}},
    };
    const auto found = byForm.find(QString(spelling).replace(figure, "N"));
    return found != byForm.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<PieceType> readLessonPieces(JsonObjectReader& object, const QString& key)
{
    const std::optional pieces = piecesOf(object.text(key).toStdString());
    if (!pieces)
        object.warn(key + " has a letter that is no piece");
    return pieces.value_or(std::vector<PieceType>());
}

exercises::Exercise readLessonExercise(JsonObjectReader& object)
{
    const LessonDrawing drawing = readLessonDrawing(object);
    exercises::Exercise exercise{.start = {drawing.board, readLessonPieces(object, "queue")},
                                 .asksFinesse = object.has("finesse") && object.flag("finesse"),
                                 .solution = solutionIn(drawing, object)};
    std::vector<Outline> outlines;
    for (const Placement& placement : exercise.solution)
        outlines.push_back({placement.piece.type, drawing.pieces[outlines.size()]});
    if (object.has("hold")) {
        if (const std::vector held = readLessonPieces(object, "hold"); held.size() == 1)
            exercise.start.heldPiece = held.front();
        else
            object.warn("hold is not one piece");
    }
    for (const QString& spelling : object.list("tasks")) {
        if (const std::optional<exercises::Task> task = taskSpelled(spelling, outlines))
            exercise.tasks.push_back(*task);
        else
            object.warn("unknown task " + spelling);
    }
    return exercise;
}

std::vector<Action> readLessonKeys(JsonObjectReader& object)
{
    std::vector<Action> keys;
    for (const QString& name : object.has("keys") ? object.list("keys") : QStringList()) {
        if (const std::optional<Action> action = actionNamed(name.toStdString()))
            keys.push_back(*action);
        else
            object.warn("unknown action " + name);
    }
    return keys;
}

std::vector<Chapter> readChapters()
{
    std::vector<Chapter> all;
    for (const QFileInfo& file : QDir(":/learn/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        JsonObjectReader object(documentAt(file.filePath()).object(), file.fileName());
        all.push_back({object.localizedText("title"), {}});
        for (const QJsonValue entry : object.array("lessons"))
            all.back().lessons.push_back(Lesson::of(entry));
    }
    return all;
}

} // namespace

Lesson Lesson::of(const QJsonValue& entry)
{
    JsonObjectReader object(entry);
    return {.id = object.text("id"),
            .title = object.localizedText("title"),
            .text = object.localizedText("text"),
            .idea = object.localizedText("idea"),
            .keys = readLessonKeys(object),
            .terms = object.has("terms") ? object.list("terms") : QStringList(),
            .exercise = readLessonExercise(object)};
}

const std::vector<Chapter>& chapters()
{
    static const std::vector all = readChapters();
    return all;
}

} // namespace fangkuai::content
