#include "data/profile/PositionText.h"

#include "base/Text.h"
#include "game/core/Notation.h"

namespace fangkuai {
namespace {

/// Pairs each plain number of \a problem with the name of its field, for both reading and writing.
template <class Problem>
auto figuresOf(Problem& problem)
{
    return std::array{
        std::pair(u"level", &problem.level),
        std::pair(u"seen", &problem.seen),
        std::pair(u"combo", &problem.chain.clearsInARow),
        std::pair(u"comborows", &problem.chain.rowsInARow),
        std::pair(u"b2b", &problem.chain.difficultInARow),
        std::pair(u"garbage", &problem.waitingGarbage),
    };
}

std::optional<GameKind> gameIn(QStringView name)
{
    return gameNamed(name.toString().toStdString());
}

std::optional<RuleSet> rulesIn(const FieldReader& fields)
{
    return ruleSetSpelled(fields[u"rules"].toString().toStdString());
}

} // namespace

FieldWriter fieldsOf(const StartingPosition& start)
{
    QStringList rows;
    for (const std::string& row : rowsOf(start.board))
        rows << toQString(row);
    FieldWriter fields;
    fields.add(u"board", rows.join('/'));
    fields.add(u"hold", start.heldPiece ? QString(letterOf(*start.heldPiece)) : QString());
    fields.add(u"queue", toQString(lettersOf(start.queue)));
    return fields;
}

FieldWriter fieldsOf(const coach::Problem& problem)
{
    const StartingPosition position{problem.board, typesOf(problem.queue), problem.heldPiece};
    QString turns;
    for (const Dealt dealt : problem.queue)
        turns += QString::number(dealt.rotation);
    FieldWriter fields = fieldsOf(position);
    fields.add(u"game", toQString(infoOf(problem.kind).name));
    fields.add(u"turns", turns);
    if (problem.chosenRules)
        fields.add(u"rules", toQString(spellingOf(*problem.chosenRules)));
    if (problem.likeGame)
        fields.add(u"like", toQString(infoOf(*problem.likeGame).name));
    for (const auto& [name, figure] : figuresOf(problem))
        fields.add(name, *figure);
    return fields;
}

std::optional<StartingPosition> startingPositionIn(const FieldReader& fields)
{
    std::vector<std::string> rows;
    for (const QStringView row : fields[u"board"].split(u'/', Qt::SkipEmptyParts))
        rows.push_back(row.toString().toStdString());
    const std::optional<Board> board = boardOf(rows);
    const auto queue = piecesOf(fields[u"queue"].toString().toStdString());
    const auto held = piecesOf(fields[u"hold"].toString().toStdString());
    if (fields[u"board"].isNull() || !board || !queue || !held || held->size() > 1)
        return std::nullopt;
    return StartingPosition{*board, *queue, held->empty() ? std::nullopt : std::optional(held->front())};
}

std::optional<coach::Problem> problemIn(const FieldReader& fields)
{
    const std::optional<GameKind> kind = gameIn(fields[u"game"]);
    const std::optional<StartingPosition> position = startingPositionIn(fields);
    const QStringView turns = fields[u"turns"];
    if (!kind || !position || turns.size() != std::ssize(position->queue))
        return std::nullopt;

    coach::Problem problem{.kind = *kind,
                           .board = position->board,
                           .heldPiece = position->heldPiece,
                           .chosenRules = rulesIn(fields),
                           .likeGame = gameIn(fields[u"like"])};
    for (qsizetype index = 0; index < turns.size(); ++index)
        problem.queue.push_back({position->queue[index], turns[index].digitValue()});
    for (const auto& [name, figure] : figuresOf(problem)) {
        bool isNumber = false;
        *figure = fields[name].toInt(&isNumber);
        if (!isNumber)
            return std::nullopt;
    }
    return problem.isValid() ? std::optional(problem) : std::nullopt;
}

bool namesUnknownGame(const FieldReader& fields)
{
    const auto isUnknown = [](QStringView name) { return !name.isEmpty() && !gameIn(name); };
    return isUnknown(fields[u"game"]) || isUnknown(fields[u"like"])
        || (!fields[u"rules"].isEmpty() && !rulesIn(fields));
}

} // namespace fangkuai
