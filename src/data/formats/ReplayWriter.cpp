#include "data/formats/ReplayFile.h"
#include "data/formats/ReplayHeader.h"
#include "data/formats/ReplayWords.h"
#include "game/core/Notation.h"

#include <QDateTime>
#include <QTimeZone>

namespace fangkuai {
namespace {

using fangkuai::wordsFor;
using std::to_string;

std::string wordsFor(KeyChange key)
{
    return "+-*"[indexOf(key.kind)] + std::string(nameOf(key.action));
}

std::string wordsFor(Unrank /*unused*/)
{
    return "unranked";
}

std::string wordsFor(TakeOver /*unused*/)
{
    return "takeover";
}

std::string wordsFor(Resign /*unused*/)
{
    return "resign";
}

std::string wordsFor(Receive arrival)
{
    return "receive " + to_string(arrival.round) + ' ' + to_string(arrival.rows);
}

std::string wordsFor(Unlink /*unused*/)
{
    return "unlink";
}

std::string wordsFor(const SetBoard& edit)
{
    return wordsFor(Board(edit.cells));
}

std::string wordsFor(const SetQueue& edit)
{
    return "queue " + lettersOf(edit.pieces);
}

std::string wordsFor(SetLevel edit)
{
    return "level " + to_string(edit.level);
}

std::string holdWord(std::optional<PieceType> piece)
{
    return piece ? std::string{letterOf(*piece)} : std::string(noPiecesWord);
}

std::string wordsFor(SetHold edit)
{
    return "hold " + holdWord(edit.piece);
}

std::string wordsFor(const SetPosition& edit)
{
    const StartingPosition position = edit.position();
    return "position " + holdWord(position.heldPiece) + ' '
        + (position.queue.empty() ? std::string(noPiecesWord) : lettersOf(position.queue)) + ' '
        + wordsFor(position.board);
}

std::string wordsFor(Retry retry)
{
    return retry.pieces == Retry::Pieces::Same ? "retry same" : "retry new";
}

std::string wordsFor(const Command& command)
{
    return std::visit([](const auto& alternative) { return wordsFor(alternative); }, command);
}

std::string wordsFor(Check check)
{
    return (check.last ? "end " : "= ") + QByteArray::number(check.hash, 16).rightJustified(8, '0').toStdString();
}

/// A line for each thing in \a setup that its game and variant do not imply.
std::string optionalLinesOf(const Setup& setup)
{
    std::string text;
    const Setup implied = Setup::ofVariant(setup.kind, setup.variant().number);
    if (setup.goal != implied.goal)
        text += "goal " + spellingOf(setup.goal) + '\n';
    if (setup.start.board != Board())
        text += wordsFor(setup.start.board) + '\n';
    if (!setup.start.queue.empty())
        text += "queue " + lettersOf(setup.start.queue) + '\n';
    if (setup.start.heldPiece)
        text += std::string("hold ") + letterOf(*setup.start.heldPiece) + '\n';
    if (const auto& handicap = setup.handicap)
        text += "handicap " + to_string(indexOf(handicap->helped) + 1) + ' ' + to_string(handicap->step) + '\n';
    if (setup.linked)
        text += "linked\n";

    for (const Seat seat : setup.seating.seats()) {
        const Occupant& occupant = setup.seating[seat];
        const std::string number = to_string(indexOf(seat) + 1);
        if (occupant.kind != implied.seating[seat].kind
            || occupant.computerLevel != implied.seating[seat].computerLevel) {
            text += "seat " + number + ' ' + std::string(occupantKindNames[indexOf(occupant.kind)])
                + (occupant.computerLevel ? ' ' + to_string(*occupant.computerLevel) : "") + '\n';
        }
        if (!occupant.name.empty())
            text += "name " + number + ' ' + QByteArray::fromStdString(occupant.name).toPercentEncoding().toStdString()
                + '\n';
        if (seat == setup.seating.viewpoint && seat != implied.seating.viewpoint)
            text += "viewpoint " + number + '\n';
    }
    return text;
}

} // namespace

QByteArray replayHeader(const Replay& replay)
{
    const Setup& setup = replay.setup;
    const QDateTime date = QDateTime::fromSecsSinceEpoch(replay.date.time_since_epoch().count(), QTimeZone::utc());

    std::string text;
    const auto addLine = [&text](std::string_view key, const std::string& value) {
        text.append(key).append(" ").append(value).append("\n");
    };
    addLine(replayMagic, to_string(replayFormatVersion));
    addLine("rules", to_string(setup.revision));
    addLine("date", date.toString(u"yyyy-MM-dd'T'HH:mm:ss'Z'").toStdString());
    addLine("game", std::string(setup.info().name) + ' ' + to_string(setup.variant().number));
    addLine("level", to_string(setup.level));
    addLine("interval", to_string(setup.interval.value_or(Millis::zero()).count()));
    addLine("seed", to_string(setup.seed) + (setup.seedChosen ? " chosen" : " random"));
    for (const Occupant& occupant : setup.seating.occupants)
        text += wordsFor(occupant.handling) + '\n';
    return QByteArray::fromStdString(text + optionalLinesOf(setup) + "begin\n");
}

QByteArray replayLine(const Replay& replay, std::size_t entry)
{
    const Entry& current = replay.log[entry];
    const Millis sincePrevious = current.at - (entry > 0 ? replay.log[entry - 1].at : Millis::zero());
    const std::string words = std::visit([](const auto& what) { return wordsFor(what); }, current.what);
    return QByteArray::fromStdString(to_string(sincePrevious.count()) + (current.seat == Seat::Second ? " p2 " : " ")
                                     + words + '\n');
}

QByteArray replayText(const Replay& replay)
{
    QByteArray text = replayHeader(replay);
    for (std::size_t entry = 0; entry < replay.log.size(); ++entry)
        text += replayLine(replay, entry);
    return text;
}

} // namespace fangkuai
