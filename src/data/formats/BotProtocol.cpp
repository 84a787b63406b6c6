#include "data/formats/BotProtocol.h"

#include "data/formats/JsonValue.h"
#include "game/core/Notation.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace fangkuai {
namespace {

constexpr std::array orientationNames{"north", "east", "south", "west"};
constexpr std::array spinNames{"none", "mini", "full"};
constexpr const char* pieceLetters = "I | O | T | S | Z | J | L";

std::string wordIn(const QJsonValue& value)
{
    return value.toString().toStdString();
}

std::optional<PieceType> pieceTypeIn(const QJsonValue& value)
{
    return pieceTypeNamed(wordIn(value));
}

QString lettersOf(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).toLower().removeIf([](QChar c) { return !c.isLetter(); });
}

} // namespace

OrFailure<BotProtocol::Message> BotProtocol::read(const QByteArray& line)
{
    QJsonParseError error{};
    const QJsonObject object = QJsonDocument::fromJson(line, &error).object();
    if (error.error != QJsonParseError::NoError)
        return Failure{tr("not JSON: %1, near column %2").arg(error.errorString()).arg(error.offset)};
    const QJsonValue type = object["type"];
    if (!type.isString())
        return Failure{tr("a message must be a JSON object with a \"type\" string")};

    if (type == "start")
        return readStart(object);
    if (type == "suggest")
        return readSuggest(object["incoming"]);
    if (type == "play")
        return readMove(object["move"]);
    if (type == "new_piece") {
        if (const auto piece = pieceTypeIn(object["piece"]))
            return NewPiece{*piece};
        return wrong("piece", pieceLetters, object["piece"]);
    }
    if (const auto simple = valueNamed<Simple>(std::array{"rules", "stop", "quit"}, wordIn(type)))
        return *simple;

    // The protocol lets unknown types pass, but a misspelt one would leave the sender waiting without a clue.
    const QString letters = lettersOf(type.toString());
    for (const QString known : {"rules", "start", "suggest", "play", "new_piece", "stop", "quit"}) {
        if (letters == lettersOf(known))
            return wrong("type", '"' + known + '"', type);
    }
    return Simple::Unknown;
}

OrFailure<BotProtocol::Message> BotProtocol::readStart(const QJsonObject& object)
{
    Start start{.hold = pieceTypeIn(object["hold"])};
    if (!start.hold && !isAbsent(object["hold"]))
        return wrong("hold", QString(pieceLetters) + " | null", object["hold"]);

    if (!object["queue"].isArray())
        return wrong("queue", tr("a list of pieces"), object["queue"]);
    for (const QJsonValue letter : object["queue"].toArray()) {
        const auto type = pieceTypeIn(letter);
        if (!type)
            return wrong(QString("queue[%1]").arg(start.queue.size()), pieceLetters, letter);
        start.queue.push_back(*type);
    }

    constexpr Range<int> comboRange{0, 1'000'000};
    const QJsonValue combo = object["combo"];
    const QJsonValue backToBack = object["back_to_back"];
    start.chain = {.clearsInARow = isAbsent(combo) ? 0 : combo.toInt(-1),
                   .difficultInARow = backToBack.toBool() ? 1 : 0};
    if (!comboRange.contains(start.chain.clearsInARow))
        return wrong("combo", tr("a whole number from %1 to %2").arg(comboRange.least).arg(comboRange.most), combo);
    if (!backToBack.isBool() && !isAbsent(backToBack))
        return wrong("back_to_back", "true | false", backToBack);

    const OrFailure<Board> board = readBoard(object["board"]);
    if (const auto* failure = std::get_if<Failure>(&board))
        return *failure;
    start.board = std::get<Board>(board);
    return start;
}

OrFailure<BotProtocol::Message> BotProtocol::readSuggest(const QJsonValue& incoming)
{
    constexpr Range<int> range{0, 1'000'000};
    const int rows = isAbsent(incoming) ? 0 : incoming.toInt(-1);
    if (!range.contains(rows))
        return wrong("incoming", tr("a whole number from %1 to %2").arg(range.least).arg(range.most), incoming);
    return Suggest{rows};
}

OrFailure<Board> BotProtocol::readBoard(const QJsonValue& value)
{
    const QJsonArray rows = value.toArray();
    if (rows.size() != Board::height)
        return wrong("board", tr("a list of %1 rows").arg(Board::height), value);
    Board board;
    for (int y = 0; y < Board::height; ++y) {
        const QJsonArray row = rows[y].toArray();
        if (row.size() != Board::width)
            return wrong(QString("board[%1]").arg(y), tr("a list of %1 cells").arg(Board::width), rows[y]);
        for (int x = 0; x < Board::width; ++x) {
            if (const auto type = pieceTypeIn(row[x]))
                board.set({x, y}, cellOf(*type));
            else if (row[x] == "G")
                board.set({x, y}, Cell::Garbage);
            else if (!row[x].isNull())
                return wrong(QString("board[%1][%2]").arg(y).arg(x), QString(pieceLetters) + " | G | null", row[x]);
        }
    }
    return board;
}

OrFailure<BotProtocol::Message> BotProtocol::readMove(const QJsonValue& move)
{
    const QJsonValue location = move["location"];
    const auto type = pieceTypeIn(location["type"]);
    const auto rotation = valueNamed<int>(orientationNames, wordIn(location["orientation"]));
    const auto spin = isAbsent(move["spin"]) ? Spin::None : valueNamed<Spin>(spinNames, wordIn(move["spin"]));
    if (!type)
        return wrong("move.location.type", pieceLetters, location["type"]);
    if (!rotation)
        return wrong("move.location.orientation", "north | east | south | west", location["orientation"]);
    if (!spin)
        return wrong("move.spin", "none | mini | full", move["spin"]);

    for (const auto& [key, size] : {std::pair{"x", Board::width}, std::pair{"y", Board::height}}) {
        const QJsonValue coordinate = location[QLatin1String(key)];
        if (!Range<int>{0, size - 1}.contains(coordinate.toInt(-1)))
            return wrong(QString("move.location.") + key, tr("a whole number from %1 to %2").arg(0).arg(size - 1),
                         coordinate);
    }
    const Point centre{location["x"].toInt(), location["y"].toInt()};
    return Placement{{*type, *rotation, centre - modernCentre(*type, *rotation)}, *spin};
}

Failure BotProtocol::wrong(const QString& key, const QString& expected, const QJsonValue& found)
{
    if (found.isUndefined())
        return {tr("\"%1\" is missing").arg(key)};
    if (found.isArray())
        return {tr("\"%1\" must be %2, not a list of %3").arg(key, expected).arg(found.toArray().size())};
    // Qt writes only arrays and objects, so the value is wrapped in an array whose brackets are then cut off.
    const QByteArray text = QJsonDocument(QJsonArray{found}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    return {tr("\"%1\" must be %2, not %3").arg(key, expected, excerpt(text.toStdString()))};
}

QJsonObject BotProtocol::info(const QString& version)
{
    return {{"type", "info"},
            {"name", "Fangkuai"},
            {"version", version},
            {"author", "The Fangkuai project"},
            {"features", QJsonArray()}};
}

QJsonObject BotProtocol::ready()
{
    return {{"type", "ready"}};
}

QJsonObject BotProtocol::suggestion(std::span<const Plan> plans)
{
    QJsonArray moves;
    for (const Plan& plan : plans) {
        const auto& [piece, spin] = plan.placement;
        const Point centre = piece.origin + modernCentre(piece.type, piece.rotation);
        const QJsonObject location{{"type", QString(letterOf(piece.type))},
                                   {"orientation", orientationNames[piece.rotation]},
                                   {"x", centre.x},
                                   {"y", centre.y}};
        moves.append(QJsonObject{{"location", location}, {"spin", spinNames[indexOf(spin)]}});
    }
    return {{"type", "suggestion"}, {"moves", moves}};
}

} // namespace fangkuai
