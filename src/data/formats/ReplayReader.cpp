#include "data/formats/FileInput.h"
#include "data/formats/ReplayFile.h"
#include "data/formats/ReplayHeader.h"
#include "data/formats/ReplayValues.h"
#include "game/core/Notation.h"

#include <QCoreApplication>
#include <QFile>

#include <algorithm>

namespace fangkuai {
namespace {

std::optional<SetHold> holdIn(std::string_view token)
{
    const std::optional<PieceType> piece = pieceTypeNamed(token);
    return piece || token == noPiecesToken ? std::optional(SetHold{piece}) : std::nullopt;
}

std::optional<Command> positionIn(Tokens tokens)
{
    if (tokens.size() < 3 || tokens[2] != "board")
        return std::nullopt;
    const auto hold = holdIn(tokens[0]);
    const auto queue = queueIn(tokens.subspan(1, tokens[1] == noPiecesToken ? 0 : 1));
    const auto board = boardIn(tokens.subspan(3));
    if (!hold || !queue || !board)
        return std::nullopt;
    return SetPosition({*board, *queue, hold->piece});
}

std::optional<Command> receiveIn(Tokens tokens)
{
    if (tokens.size() != 2)
        return std::nullopt;
    const auto round = numberIn<int>(tokens[0]);
    const auto rows = numberIn<int>(tokens[1]);
    return round && rows ? std::optional(Receive{*round, *rows}) : std::nullopt;
}

std::optional<Command> commandIn(std::string_view verb, Tokens arguments)
{
    if (const auto kind = valueNamed<KeyChange::Kind>(std::string_view("+-*"), verb.front())) {
        if (const auto action = actionNamed(verb.substr(1)); action && arguments.empty())
            return KeyChange{*kind, *action};
    } else if (verb == "handling") {
        return handlingIn(arguments);
    } else if (verb == "unranked" && arguments.empty()) {
        return Unrank{};
    } else if (verb == "takeover" && arguments.empty()) {
        return TakeOver{};
    } else if (verb == "resign" && arguments.empty()) {
        return Resign{};
    } else if (verb == "receive") {
        return receiveIn(arguments);
    } else if (verb == "unlink" && arguments.empty()) {
        return Unlink{};
    } else if (verb == "garbage" && arguments.empty()) {
        return SendGarbage{};
    } else if (verb == "board") {
        if (const auto board = boardIn(arguments))
            return SetBoard{board->cells()};
    } else if (verb == "queue") {
        if (auto pieces = queueIn(arguments))
            return SetQueue{std::move(*pieces)};
    } else if (verb == "level") {
        if (const auto level = loneNumberIn(arguments))
            return SetLevel{*level};
    } else if (verb == "hold" && arguments.size() == 1) {
        return holdIn(arguments.front());
    } else if (verb == "position") {
        return positionIn(arguments);
    } else if (verb == "retry" && arguments.size() == 1 && (arguments[0] == "same" || arguments[0] == "new")) {
        return Retry{arguments[0] == "same" ? Retry::Pieces::Same : Retry::Pieces::NewBag};
    }
    return std::nullopt;
}

std::optional<Entry> entryIn(Tokens tokens, Millis previous)
{
    const auto delay = numberIn<std::uint32_t>(tokens.front());
    const bool secondSeat = tokens.size() > 1 && tokens[1] == "p2";
    tokens = tokens.subspan(secondSeat ? 2 : 1);
    if (!delay || tokens.empty())
        return std::nullopt;

    const Millis at = previous + Millis(*delay);
    const Seat seat = secondSeat ? Seat::Second : Seat::First;
    if (tokens.front() == "=" || tokens.front() == "end") {
        constexpr std::size_t hashDigits = 8;
        if (tokens.size() != 2 || tokens[1].size() != hashDigits)
            return std::nullopt;
        const auto hash = numberIn<std::uint32_t>(tokens[1], 16);
        return hash ? std::optional(Entry{at, seat, Check{*hash, tokens.front() == "end"}}) : std::nullopt;
    }
    auto command = commandIn(tokens.front(), tokens.subspan(1));
    return command ? std::optional(Entry{at, seat, std::move(*command)}) : std::nullopt;
}

class ReplayReader {
    Q_DECLARE_TR_FUNCTIONS(ReplayReader)

public:
    explicit ReplayReader(const QByteArray& bytes) : lines_(bytes) {}

    OrFailure<Playthrough> read()
    {
        auto header = ReplayHeader::read(lines_);
        if (const auto* refusal = std::get_if<ReplayHeader::Refusal>(&header))
            return refusal->failure;
        replay_ = std::get<Replay>(std::move(header));
        if (const std::optional<Failure> failure = readLog())
            return *failure;
        auto restored = Playthrough::restore(std::move(replay_));
        if (const auto* mismatch = std::get_if<Playthrough::Mismatch>(&restored)) {
            return Failure{tr("The replay was edited or damaged: at line %1 it no longer matches its own checks.")
                               .arg(entryLines_[mismatch->entry])};
        }
        return std::get<Playthrough>(std::move(restored));
    }

private:
    std::optional<Failure> readLog()
    {
        // The log is reserved at once, because each time it grew it would be in memory twice.
        constexpr std::size_t shortestLine = std::string_view("0 +left\n").size();
        const auto lineEnds = static_cast<std::size_t>(std::ranges::count(lines_.rest(), '\n'));
        const std::size_t mostEntries = std::min(lineEnds, lines_.rest().size() / shortestLine) + 1;
        replay_.log.reserve(mostEntries);
        entryLines_.reserve(mostEntries);

        while (lines_.next()) {
            const TokenizedLine& line = lines_.line();
            std::optional<Entry> entry = entryIn(line.tokens, replay_.length());
            // Truncation can leave half a line, which may even read as another whole one. Half a check never does.
            const bool whole = entry && (line.terminated || std::holds_alternative<Check>(entry->what));
            if (!whole && lines_.isAtLast() && !replay_.isFinished())
                break;
            if (!whole)
                return ReplayLines::unexpected(line);
            if (entry->at > Match::longest)
                return Failure{tr("The replay is longer than the 24 hours that a game may last.")};
            replay_.log.push_back(std::move(*entry));
            entryLines_.push_back(line.number);
        }
        return std::nullopt;
    }

    ReplayLines lines_;
    Replay replay_;
    std::vector<int> entryLines_;
};

} // namespace

OrFailure<Playthrough> readReplay(const QByteArray& bytes)
{
    if (bytes.size() > largestReplay)
        return FileInput::tooLarge(largestReplay);
    return ReplayReader(bytes).read();
}

bool replayNeedsUpdate(const QByteArray& bytes)
{
    ReplayLines lines(bytes);
    const auto header = ReplayHeader::read(lines);
    const auto* refusal = std::get_if<ReplayHeader::Refusal>(&header);
    return refusal != nullptr && refusal->needsUpdate;
}

std::optional<std::chrono::sys_seconds> dateOfReplayFile(const QString& path)
{
    QFile file(path);
    ReplayLines lines(file.open(QIODevice::ReadOnly) ? file.read(longestReplayHeader) : QByteArray());
    const auto header = ReplayHeader::read(lines);
    const auto* replay = std::get_if<Replay>(&header);
    return replay != nullptr ? std::optional(replay->date) : std::nullopt;
}

OrFailure<Playthrough> readReplayFile(const QString& path)
{
    const OrFailure<QByteArray> bytes = FileInput::read(path, largestReplay);
    if (const auto* failure = std::get_if<Failure>(&bytes))
        return *failure;
    return readReplay(std::get<QByteArray>(bytes));
}

} // namespace fangkuai
