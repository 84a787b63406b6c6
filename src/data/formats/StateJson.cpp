#include "data/formats/StateJson.h"

#include "base/Text.h"
#include "game/core/Notation.h"

namespace fangkuai {

QJsonObject toJson(PieceType type, const Cells& cells)
{
    QJsonArray points;
    for (const Point cell : cells)
        points.append(QJsonArray{cell.x, cell.y});
    return {{"type", QString(letterOf(type))}, {"cells", points}};
}

QJsonObject toJson(const Rules& rules, const Piece& piece)
{
    QJsonObject object = toJson(piece.type, rules.cells(piece));
    object["rotation"] = piece.rotation;
    return object;
}

QJsonArray toJson(const Board& board)
{
    QJsonArray rows;
    for (const std::string& row : rowsOf(board))
        rows.append(QString::fromStdString(row));
    return rows;
}

QJsonObject toJson(const Game& game)
{
    const auto& piece = game.piece();
    const auto held = game.heldPiece();
    QJsonObject state{
        {"board", toJson(game.board())},
        {"piece", piece ? QJsonValue(toJson(game.rules(), *piece)) : QJsonValue()},
        {"hold", held ? QJsonValue(QString(letterOf(*held))) : QJsonValue()},
        {"score", static_cast<qint64>(game.tally().score)},
        {"lines", game.tally().lines},
        {"level", game.level()},
        {"attack", game.tally().attack},
        {"pieces", game.tally().pieces},
        {"over", game.isOver()},
    };
    if (game.grading())
        state["grade"] = toQString(nameOf(game.grading()->grade()));
    return state;
}

QJsonObject toJson(const Match& match)
{
    QJsonObject state = toJson(match.game(Seat::First));
    state["over"] = match.isOver();
    if (match.seats().size() > 1)
        state["second"] = toJson(match.game(Seat::Second));
    if (match.setup().kind == GameKind::Journey)
        state["passed"] = match.isWonBy(Seat::First);
    if (match.setup().hasRivals()) {
        const std::optional<Seat> winner = match.winner();
        state["rounds"] = QJsonArray{match.roundsWon(Seat::First), match.roundsWon(Seat::Second)};
        state["winner"] = winner ? QJsonValue(static_cast<int>(indexOf(*winner)) + 1) : QJsonValue();
    }
    return state;
}

} // namespace fangkuai
