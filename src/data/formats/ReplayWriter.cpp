#include "data/formats/ReplayFile.h"
#include "data/formats/ReplayHeader.h"
#include "data/formats/ReplayValues.h"
#include "game/core/Notation.h"

#include <QDateTime>
#include <QTimeZone>

namespace fangkuai {
namespace {

using std::to_string;

std::string holdToken(std::optional<PieceType> piece)
{
    return piece ? std::string{letterOf(*piece)} : std::string(noPiecesToken);
}

std::string positionText(const StartingPosition& position)
{
    const std::string queue = position.queue.empty() ? std::string(noPiecesToken) : lettersOf(position.queue);
    return "position " + holdToken(position.heldPiece) + ' ' + queue + ' ' + toText(position.board);
}

std::string commandText(const Command& command)
{
    using namespace std::string_literals;
    const Overloaded textOf{
        [](KeyChange key) { return "+-*"[indexOf(key.kind)] + std::string(nameOf(key.action)); },
        [](const Handling& handling) { return toText(handling); },
        [](Unrank) { return "unranked"s; },
        [](TakeOver) { return "takeover"s; },
        [](Resign) { return "resign"s; },
        [](Receive attack) { return "receive " + to_string(attack.round) + ' ' + to_string(attack.rows); },
        [](Unlink) { return "unlink"s; },
        [](const SetBoard& edit) { return toText(Board(edit.cells)); },
        [](const SetQueue& edit) { return "queue " + lettersOf(edit.pieces); },
        [](SetLevel edit) { return "level " + to_string(edit.level); },
        [](SetHold edit) { return "hold " + holdToken(edit.piece); },
        [](const SetPosition& edit) { return positionText(edit.position()); },
        [](Retry retry) { return retry.pieces == Retry::Pieces::Same ? "retry same"s : "retry new"s; },
        [](SendGarbage) { return "garbage"s; },
    };
    return std::visit(textOf, command);
}

std::string checkText(Check check)
{
    return (check.last ? "end " : "= ") + QByteArray::number(check.hash, 16).rightJustified(8, '0').toStdString();
}

std::string linesOf(const StageTerms& stage)
{
    std::string text;
    if (!stage.id.empty())
        text += "stage " + stage.id + '\n';
    if (stage.isEased)
        text += "eased\n";
    if (stage.pieces > 0)
        text += "pieces " + to_string(stage.pieces) + '\n';
    if (!stage.goalCells.empty())
        text += "goal-" + toText(Board(stage.goalCells)) + '\n';
    return text;
}

/// Returns a header line for each thing in \a setup that its game and variant do not imply.
std::string optionalLinesOf(const Setup& setup)
{
    std::string text = linesOf(setup.stage);
    const Setup implied = Setup::ofVariant(setup.kind, setup.variant().number);
    if (setup.rules != implied.rules)
        text += "ruleset " + spellingOf(setup.rules) + '\n';
    if (setup.speedsUp != implied.speedsUp)
        text += "steady\n";
    if (setup.goal != implied.goal)
        text += "goal " + spellingOf(setup.goal) + '\n';
    if (setup.start.board != Board())
        text += toText(setup.start.board) + '\n';
    if (!setup.start.queue.empty())
        text += "queue " + lettersOf(setup.start.queue) + '\n';
    if (setup.start.heldPiece)
        text += std::string("hold ") + letterOf(*setup.start.heldPiece) + '\n';
    if (const auto& handicap = setup.handicap)
        text += "handicap " + to_string(indexOf(handicap->helped) + 1) + ' ' + to_string(handicap->step) + '\n';
    if (setup.handicapMoves)
        text += "moving-handicap\n";
    if (setup.linked)
        text += "linked\n";
    if (setup.feed != implied.feed)
        text += toText(setup.feed) + '\n';
    if (setup.momentum != implied.momentum)
        text += toText(setup.momentum) + '\n';
    if (!setup.attacks.empty())
        text += toText(setup.attacks) + '\n';

    for (const Seat seat : setup.seating.seats()) {
        const Occupant& occupant = setup.seating[seat];
        const std::string number = to_string(indexOf(seat) + 1);
        if (occupant.kind != implied.seating[seat].kind || occupant.animal != implied.seating[seat].animal) {
            text += "seat " + number + ' ' + std::string(occupantKindNames[indexOf(occupant.kind)])
                + (occupant.animal ? ' ' + to_string(numberOf(*occupant.animal)) : "") + '\n';
        }
        for (const auto& [key, value] : {std::pair("name ", occupant.name), {"player ", occupant.player}}) {
            if (!value.empty())
                text += key + number + ' ' + QByteArray::fromStdString(value).toPercentEncoding().toStdString() + '\n';
        }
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
        text += toText(occupant.handling) + '\n';
    return QByteArray::fromStdString(text + optionalLinesOf(setup) + "begin\n");
}

QByteArray replayLogText(const Replay& replay, std::size_t begin, std::size_t end)
{
    std::string text;
    for (std::size_t index = begin; index < end; ++index) {
        const Entry& entry = replay.log[index];
        const Millis sincePrevious = entry.at - (index > 0 ? replay.log[index - 1].at : Millis::zero());
        const auto* command = std::get_if<Command>(&entry.what);
        text += to_string(sincePrevious.count()) + (entry.seat == Seat::Second ? " p2 " : " ")
            + (command != nullptr ? commandText(*command) : checkText(std::get<Check>(entry.what))) + '\n';
    }
    return QByteArray::fromStdString(text);
}

QByteArray replayText(const Replay& replay)
{
    return replayHeader(replay) + replayLogText(replay, 0, replay.log.size());
}

} // namespace fangkuai
