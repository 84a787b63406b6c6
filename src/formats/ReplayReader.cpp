#include "core/Notation.h"
#include "formats/ReplayFile.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace fangkuai {
namespace {

using Words = std::span<const std::string_view>;

std::optional<Handling> handlingIn(Words words)
{
    if (words.size() != 4 || (words[3] != "0" && words[3] != "1"))
        return std::nullopt;
    const auto number = [&](int index) { return numberIn<int>(words[index]).value_or(-1); };
    const Handling handling{Millis(number(0)), Millis(number(1)), number(2), words[3] == "1"};
    return handling.isValid() ? std::optional(handling) : std::nullopt;
}

std::optional<Command> queueIn(std::string_view letters)
{
    if (letters.size() > SetQueue::longest)
        return std::nullopt;
    SetQueue edit;
    for (const char letter : letters) {
        const auto type = pieceTypeOf(letter);
        if (!type)
            return std::nullopt;
        edit.pieces.push_back(*type);
    }
    return edit;
}

std::optional<Command> commandIn(std::string_view verb, Words arguments)
{
    if (const std::size_t kind = std::string_view("+-*").find(verb.front()); kind != std::string_view::npos) {
        if (const auto action = actionNamed(verb.substr(1)); action && arguments.empty())
            return KeyChange{static_cast<KeyChange::Kind>(kind), *action};
    } else if (verb == "handling") {
        return handlingIn(arguments);
    } else if (verb == "unranked" && arguments.empty()) {
        return Unrank{};
    } else if (verb == "resign" && arguments.empty()) {
        return Resign{};
    } else if (verb == "board" && arguments.size() <= Board::height) {
        if (const auto board = boardOf(std::vector<std::string>(arguments.begin(), arguments.end())))
            return SetBoard{board->cells()};
    } else if (verb == "queue" && arguments.size() <= 1) {
        return queueIn(arguments.empty() ? "" : arguments.front());
    } else if (verb == "level" && arguments.size() == 1) {
        if (const auto level = numberIn<int>(arguments.front()))
            return SetLevel{*level};
    }
    return std::nullopt;
}

std::optional<Entry> entryIn(Words words, Millis previous)
{
    const auto delay = numberIn<std::uint32_t>(words.front());
    const bool secondSeat = words.size() > 1 && words[1] == "p2";
    words = words.subspan(secondSeat ? 2 : 1);
    if (!delay || words.empty())
        return std::nullopt;

    const Millis at = previous + Millis(*delay);
    const Seat seat = secondSeat ? Seat::Second : Seat::First;
    if (words.front() == "=" || words.front() == "end") {
        constexpr std::size_t hashDigits = 8;
        if (words.size() != 2 || words[1].size() != hashDigits)
            return std::nullopt;
        const auto hash = numberIn<std::uint32_t>(words[1], 16);
        return hash ? std::optional(Entry{at, seat, Check{*hash, words.front() == "end"}}) : std::nullopt;
    }
    auto command = commandIn(words.front(), words.subspan(1));
    return command ? std::optional(Entry{at, seat, std::move(*command)}) : std::nullopt;
}

class ReplayReader {
    Q_DECLARE_TR_FUNCTIONS(ReplayReader)

public:
    explicit ReplayReader(const QByteArray& bytes) : text_(cleanText(bytes)), rest_(text_.constData(), text_.size()) {}

    static Failure tooLarge() { return {tr("The file is larger than the 16 MiB that a replay may be.")}; }
    static Failure unreadable(const QString& cause) { return {tr("The file cannot be read: %1").arg(cause)}; }
    static Failure folder() { return {tr("This is a folder, not a replay file.")}; }

    OrFailure<Playthrough> read()
    {
        for (const auto part : {&ReplayReader::readVersions, &ReplayReader::readSetup, &ReplayReader::readLog}) {
            if (const std::optional<Failure> failure = (this->*part)())
                return *failure;
        }
        auto restored = Playthrough::restore(std::move(replay_));
        if (const auto* mismatch = std::get_if<Playthrough::Mismatch>(&restored)) {
            return Failure{tr("The replay was edited or damaged: at line %1 it no longer matches its own checks.")
                               .arg(entryLines_[mismatch->entry])};
        }
        return std::get<Playthrough>(std::move(restored));
    }

private:
    /// Moves to the next line that is not blank.
    bool nextLine()
    {
        for (words_.clear(); words_.empty() && !rest_.empty(); ++lineNumber_) {
            line_ = rest_.substr(0, rest_.find('\n'));
            terminated_ = line_.size() < rest_.size();
            rest_.remove_prefix(line_.size() + (terminated_ ? 1 : 0));
            words_ = wordsOf(line_);
        }
        return !words_.empty();
    }

    bool nextLineIs(std::string_view key, std::size_t values)
    {
        return nextLine() && words_.front() == key && words_.size() == values + 1;
    }

    [[nodiscard]] bool isLastLine() const { return rest_.find_first_not_of(" \t\n") == std::string_view::npos; }

    [[nodiscard]] Failure badLine() const
    {
        return {tr("The replay was edited or damaged: line %1, \"%2\", makes no sense there.")
                    .arg(lineNumber_)
                    .arg(excerpt(line_))};
    }

    [[nodiscard]] Failure badHeader() const
    {
        return isLastLine() ? Failure{tr("The replay is cut off before its game begins.")} : badLine();
    }

    std::optional<Failure> readVersions()
    {
        if (!nextLine())
            return Failure{tr("The file is empty.")};
        if (words_.front() != replayMagic)
            return Failure{tr("This is not a Fangkuai replay.")};
        const unsigned format = words_.size() > 1 ? numberIn<unsigned>(words_[1]).value_or(0) : 0;
        if (format > replayFormatVersion) {
            return Failure{
                tr("The replay is from a newer version of Fangkuai (format %1). Update to watch it.").arg(format)};
        }
        if (format == 0 || !nextLineIs("rules", 1))
            return badHeader();
        const unsigned revision = numberIn<unsigned>(words_[1]).value_or(0);
        if (revision > rulesRevision) {
            return Failure{
                tr("The replay is from a newer version of Fangkuai (rules %1). Update to watch it.").arg(revision)};
        }
        return revision == 0 ? std::optional(badHeader()) : std::nullopt;
    }

    std::optional<Failure> readGame()
    {
        const auto variant = nextLineIs("game", 2) ? numberIn<int>(words_[2]) : std::nullopt;
        if (!variant || *variant < 0 || isLastLine())
            return badHeader();
        // A later release may add a game or a variant without a new format or new rules.
        const auto kind = gameNamed(words_[1]);
        if (!kind || !infoOf(*kind).hasVariant(*variant)) {
            return Failure{
                tr("The replay has a game that this version of Fangkuai does not know (%1). Update to watch it.")
                    .arg(excerpt(words_[1]) + ' ' + QString::number(*variant))};
        }
        replay_.setup = Setup::of(*kind);
        replay_.setup.variant = *variant;
        return std::nullopt;
    }

    std::optional<Failure> readSetup()
    {
        Setup& setup = replay_.setup;
        const auto number = [this](int index) { return numberIn<int>(words_[index]).value_or(-1); };

        const QDateTime date =
            nextLineIs("date", 1) ? QDateTime::fromString(toQString(words_[1]), Qt::ISODate) : QDateTime();
        if (!date.isValid())
            return badHeader();
        replay_.date = std::chrono::sys_seconds(std::chrono::seconds(date.toSecsSinceEpoch()));

        if (std::optional<Failure> failure = readGame())
            return failure;
        if (!nextLineIs("level", 1))
            return badHeader();
        setup.level = number(1);
        if (!setup.isValid() || !nextLineIs("interval", 1))
            return badHeader();
        if (number(1) != 0)
            setup.interval = Millis(number(1));

        const auto seed = setup.isValid() && nextLineIs("seed", 2) ? numberIn<std::uint64_t>(words_[1]) : std::nullopt;
        if (!seed || (words_[2] != "chosen" && words_[2] != "random"))
            return badHeader();
        setup.seed = *seed;
        setup.seedChosen = words_[2] == "chosen";

        for (Handling& handling : setup.handling) {
            const auto found = nextLineIs("handling", 4) ? handlingIn(Words(words_).subspan(1)) : std::nullopt;
            if (!found)
                return badHeader();
            handling = *found;
        }
        return nextLineIs("begin", 0) ? std::nullopt : std::optional(badHeader());
    }

    std::optional<Failure> readLog()
    {
        // A log that grew as it was read would be in memory twice at each move.
        constexpr std::size_t shortestLine = std::string_view("0 +left\n").size();
        const auto lineEnds = static_cast<std::size_t>(std::ranges::count(rest_, '\n'));
        const std::size_t mostEntries = std::min(lineEnds, rest_.size() / shortestLine) + 1;
        replay_.log.reserve(mostEntries);
        entryLines_.reserve(mostEntries);

        while (nextLine()) {
            std::optional<Entry> entry = entryIn(words_, replay_.length());
            // A cut can leave half a line, which may even read as another whole one. A check cannot.
            const bool whole = entry && (terminated_ || std::holds_alternative<Check>(entry->what));
            if (!whole && isLastLine() && !replay_.isFinished())
                break;
            if (!whole)
                return badLine();
            if (entry->at > Match::longest)
                return Failure{tr("The replay is longer than the 24 hours that a game may last.")};
            replay_.log.push_back(std::move(*entry));
            entryLines_.push_back(lineNumber_);
        }
        return std::nullopt;
    }

    QByteArray text_;
    std::string_view rest_;
    std::string_view line_;
    std::vector<std::string_view> words_;
    int lineNumber_ = 0;
    bool terminated_ = false;

    Replay replay_;
    std::vector<int> entryLines_;
};

} // namespace

OrFailure<Playthrough> readReplay(const QByteArray& bytes)
{
    if (bytes.size() > largestReplay)
        return ReplayReader::tooLarge();
    return ReplayReader(bytes).read();
}

OrFailure<Playthrough> readReplayFile(const QString& path)
{
    if (QFileInfo(path).isDir())
        return ReplayReader::folder();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return ReplayReader::unreadable(file.errorString());
    if (file.size() > largestReplay)
        return ReplayReader::tooLarge();
    // A pipe or a device has no size, so the read itself is bounded too.
    const QByteArray bytes = file.read(file.size() > 0 ? file.size() : largestReplay + 1);
    if (file.error() != QFile::NoError)
        return ReplayReader::unreadable(file.errorString());
    return readReplay(bytes);
}

} // namespace fangkuai
