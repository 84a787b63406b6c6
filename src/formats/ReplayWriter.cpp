#include "core/Notation.h"
#include "formats/ReplayFile.h"

#include <QDateTime>
#include <QTimeZone>

#include <algorithm>

namespace fangkuai {
namespace {

using std::to_string;

std::string wordsFor(const Handling& handling)
{
    return "handling " + to_string(handling.das.count()) + ' ' + to_string(handling.arr.count()) + ' '
        + to_string(handling.softDrop) + (handling.dropGuard ? " 1" : " 0");
}

std::string wordsFor(KeyChange key)
{
    return "+-*"[indexOf(key.kind)] + std::string(nameOf(key.action));
}

std::string wordsFor(Unrank /*unused*/)
{
    return "unranked";
}

std::string wordsFor(Resign /*unused*/)
{
    return "resign";
}

std::string wordsFor(const SetBoard& edit)
{
    std::string words = "board";
    for (const std::string& row : rowsOf(Board(edit.cells)))
        words += ' ' + row;
    return words;
}

std::string wordsFor(const SetQueue& edit)
{
    std::string words = "queue ";
    for (const PieceType type : edit.pieces)
        words += letterOf(type);
    return words;
}

std::string wordsFor(SetLevel edit)
{
    return "level " + to_string(edit.level);
}

std::string wordsFor(const Command& command)
{
    return std::visit([](const auto& alternative) { return wordsFor(alternative); }, command);
}

std::string wordsFor(Check check)
{
    return (check.last ? "end " : "= ") + QByteArray::number(check.hash, 16).rightJustified(8, '0').toStdString();
}

/// The oldest that can hold the log, so that an older release opens every replay that it is able to play.
int formatVersionFor(const Replay& replay)
{
    constexpr int firstWithResign = 2;
    const auto resigns = [](const Entry& entry) {
        const Command* command = std::get_if<Command>(&entry.what);
        return command != nullptr && std::holds_alternative<Resign>(*command);
    };
    return std::ranges::any_of(replay.log, resigns) ? firstWithResign : 1;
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
    addLine(replayMagic, to_string(formatVersionFor(replay)));
    addLine("rules", to_string(rulesRevision));
    addLine("date", date.toString(u"yyyy-MM-dd'T'HH:mm:ss'Z'").toStdString());
    addLine("game", std::string(setup.info().name) + ' ' + to_string(setup.variant));
    addLine("level", to_string(setup.level));
    addLine("interval", to_string(setup.interval.value_or(Millis::zero()).count()));
    addLine("seed", to_string(setup.seed) + (setup.seedChosen ? " chosen" : " random"));
    for (const Handling& handling : setup.handling)
        text += wordsFor(handling) + '\n';
    return QByteArray::fromStdString(text + "begin\n");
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
