#include "data/profile/PositionText.h"

#include "base/Text.h"
#include "game/core/Notation.h"

namespace fangkuai {
namespace {

/// The plain numbers of a problem, by the names of their fields.
template <class Problem>
auto figuresOf(Problem& problem)
{
    return std::array{
        std::pair("level", &problem.level),
        std::pair("seen", &problem.seen),
        std::pair("combo", &problem.chain.clearsInARow),
        std::pair("comborows", &problem.chain.rowsInARow),
        std::pair("garbage", &problem.waitingGarbage),
    };
}

} // namespace

PositionText::Fields PositionText::spell(const StartingPosition& start)
{
    QStringList rows;
    for (const std::string& row : rowsOf(start.board))
        rows << toQString(row);
    return {
        {"board", rows.join('/')},
        {"hold", start.heldPiece ? QString(letterOf(*start.heldPiece)) : QString()},
        {"queue", toQString(lettersOf(start.queue))},
    };
}

PositionText::Fields PositionText::spell(const coach::Problem& problem)
{
    StartingPosition position{.board = problem.board, .heldPiece = problem.heldPiece};
    QString turns;
    for (const Dealt dealt : problem.queue) {
        position.queue.push_back(dealt.type);
        turns += QString::number(dealt.rotation);
    }
    Fields fields = spell(position);
    fields["game"] = toQString(infoOf(problem.kind).name);
    fields["turns"] = turns;
    fields["b2b"] = problem.chain.lastWasDifficult ? "1" : "0";
    for (const auto& [name, figure] : figuresOf(problem))
        fields[name] = QString::number(*figure);
    return fields;
}

std::optional<StartingPosition> PositionText::start(const Fields& fields)
{
    std::vector<std::string> rows;
    for (const QString& row : fields["board"].split('/', Qt::SkipEmptyParts))
        rows.push_back(row.toStdString());
    const std::optional<Board> board = boardOf(rows);
    const auto queue = piecesOf(fields["queue"].toStdString());
    const auto held = piecesOf(fields["hold"].toStdString());
    if (!fields.contains("board") || !board || !queue || !held || held->size() > 1)
        return std::nullopt;
    return StartingPosition{*board, *queue, held->empty() ? std::nullopt : std::optional(held->front())};
}

std::optional<coach::Problem> PositionText::problem(const Fields& fields)
{
    const std::optional<GameKind> kind = gameNamed(fields["game"].toStdString());
    const std::optional<StartingPosition> position = start(fields);
    const QString turns = fields["turns"];
    if (!kind || !position || turns.size() != std::ssize(position->queue))
        return std::nullopt;

    coach::Problem problem{.kind = *kind,
                           .board = position->board,
                           .heldPiece = position->heldPiece,
                           .chain = {.lastWasDifficult = fields["b2b"] == "1"}};
    for (qsizetype index = 0; index < turns.size(); ++index)
        problem.queue.push_back({position->queue[index], turns[index].digitValue()});
    for (const auto& [name, figure] : figuresOf(problem)) {
        const std::optional<int> number = numberIn<int>(fields[name].toStdString());
        if (!number)
            return std::nullopt;
        *figure = *number;
    }
    return problem.isValid() ? std::optional(problem) : std::nullopt;
}

bool PositionText::namesUnknownGame(const Fields& fields)
{
    return !fields["game"].isEmpty() && !gameNamed(fields["game"].toStdString());
}

} // namespace fangkuai
