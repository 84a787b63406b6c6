#include "data/import/TtrCheck.h"

#include "base/Text.h"
#include "data/import/TtrGame.h"
#include "game/core/Notation.h"

#include <QJsonArray>

#include <cmath>

namespace fangkuai::ttr {
namespace {

using Figures = QMap<QString, double>;

/// Returns the counts of clears under the names that a file has for them.
Figures clearsOf(const Score& score)
{
    const QStringList sizes{"s", "singles", "doubles", "triples", "quads"};
    Figures counts{{"allclear", score.perfectClears}};
    for (int rows = 0; rows < sizes.size(); ++rows) {
        counts[sizes[rows]] = score.clears[indexOf(Spin::None)][rows];
        counts["minitspin" + sizes[rows]] = score.clears[indexOf(Spin::Mini)][rows];
        counts[rows > 0 ? "tspin" + sizes[rows] : "realtspins"] = score.clears[indexOf(Spin::Full)][rows];
    }
    return counts;
}

QJsonValue valueOf(Cell cell)
{
    if (cell == Cell::Empty)
        return QJsonValue::Null;
    return cell == Cell::Garbage ? QString("gb") : QString(QChar(letterOf(cell)).toLower());
}

bool hasBoard(const QJsonArray& rows, const Board& board)
{
    for (int y = 0; y < Board::height; ++y) {
        const QJsonArray row = rows.at(Board::height - 1 - y).toArray();
        for (int x = 0; x < Board::width; ++x) {
            if (row.at(x) != valueOf(board.at({x, y})))
                return false;
        }
    }
    return true;
}

bool hasPieces(const QJsonObject& snapshot, const Game& game)
{
    constexpr int compared = 5;
    const QJsonArray queue = snapshot["bag"].toArray();
    for (int index = 0; index < compared; ++index) {
        if (queue.at(index) != valueOf(cellOf(game.queue()[index])))
            return false;
    }
    return snapshot["hold"]["piece"] == valueOf(game.heldPiece() ? cellOf(*game.heldPiece()) : Cell::Empty);
}

/// Old files have no falling piece.
bool hasFallingPiece(const QJsonObject& falling, const FallingPiece& piece)
{
    constexpr double tolerance = 1e-4;
    return falling.isEmpty()
        || (falling["type"] == valueOf(cellOf(piece.type())) && falling["x"].toDouble() == piece.x()
            && falling["r"].toDouble() == piece.rotation()
            && std::abs(falling["y"].toDouble() - piece.y()) < tolerance);
}

} // namespace

std::optional<Failure> Check::difference(const Game& game, const QJsonObject& statistics, const QJsonObject& snapshot)
{
    const std::optional<Failure> failure = inStatistics(game, statistics);
    return failure || snapshot.isEmpty() ? failure : inSnapshot(game, snapshot);
}

std::optional<Failure> Check::inStatistics(const Game& game, const QJsonObject& statistics)
{
    if (!statistics.contains(u"piecesplaced") || !statistics.contains(u"score") || !statistics.contains(u"lines"))
        return Failure{tr("The file has no statistics for it, so it cannot be checked.")};

    const Score& score = game.score();
    const Garbage::Totals& garbage = game.garbage().totals();
    QList<std::tuple<QString, double, QJsonValue>> figures;
    const auto add = [&figures](const QJsonValue& stated, const QString& key, auto played) {
        figures.append({key, static_cast<double>(played), stated[key]});
    };
    add(statistics, "piecesplaced", score.pieces);
    add(statistics, "lines", score.lines);
    add(statistics, "score", score.points);
    add(statistics, "holds", score.holds);
    add(statistics, "level", score.level);
    add(statistics, "combo", score.chain.clearsInARow);
    add(statistics, "btb", score.chain.difficultInARow);
    add(statistics, "topcombo", score.longestCombo);
    add(statistics, "topbtb", score.longestBackToBack);
    add(statistics["garbage"], "attack", garbage.attack);
    add(statistics["garbage"], "sent", garbage.sent);
    add(statistics["garbage"], "received", garbage.received);
    add(statistics["garbage"], "cleared", score.garbageCleared);
    const Figures clears = clearsOf(score);
    for (const QString& key : statistics["clears"].toObject().keys())
        add(statistics["clears"], key, clears[key]);

    for (const auto& [key, played, stated] : std::as_const(figures)) {
        if (stated.isUndefined() || stated.toDouble(-1) == played)
            continue;
        return Failure{tr("Played again, it comes out differently: %1 is %2, where the file has %3.")
                           .arg(excerpt(key.toStdString()), QString::number(played, 'f', 0),
                                excerpt(stated.toVariant().toString().toStdString()))};
    }
    return std::nullopt;
}

std::optional<Failure> Check::inSnapshot(const Game& game, const QJsonObject& snapshot)
{
    if (!hasBoard(snapshot["board"].toArray(), game.board()))
        return Failure{tr("Played again, it has another board than the file shows.")};
    if (!hasPieces(snapshot, game) || !hasFallingPiece(snapshot["falling"].toObject(), game.piece()))
        return Failure{tr("Played again, it has other pieces than the file shows.")};
    return std::nullopt;
}

} // namespace fangkuai::ttr
