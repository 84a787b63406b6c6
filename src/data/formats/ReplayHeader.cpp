#include "data/formats/ReplayHeader.h"

#include "data/formats/ReplayFile.h"
#include "data/formats/ReplayValues.h"
#include "game/core/Notation.h"

#include <QDateTime>

#include <algorithm>

namespace fangkuai {
namespace {

struct HeaderKey {
    std::string_view name;
    /// How many lines may have this key.
    Range<int> times;
};

constexpr std::array<HeaderKey, 27> headerKeys{{
    {"rules", {1, 1}},
    {"date", {1, 1}},
    {"game", {1, 1}},
    {"level", {1, 1}},
    {"interval", {1, 1}},
    {"seed", {1, 1}},
    {"handling", {2, 2}},
    {"ruleset", {0, 1}},
    {"steady", {0, 1}},
    {"feed", {0, 1}},
    {"momentum", {0, 1}},
    {"attacks", {0, 1}},
    {"goal", {0, 1}},
    {"board", {0, 1}},
    {"queue", {0, 1}},
    {"hold", {0, 1}},
    {"handicap", {0, 1}},
    {"linked", {0, 1}},
    {"seat", {0, 2}},
    {"name", {0, 2}},
    {"player", {0, 2}},
    {"viewpoint", {0, 1}},
    {"moving-handicap", {0, 1}},
    {"stage", {0, 1}},
    {"eased", {0, 1}},
    {"pieces", {0, 1}},
    {"goal-board", {0, 1}},
}};

bool namesUnknownChoice(const TokenizedLine& line)
{
    const Tokens values = line.values();
    return (line.key() == "goal" && values.size() == 2 && !goalSpelled(values.front(), 0))
        || (line.key() == "ruleset" && values.size() == 1 && !ruleSetSpelled(values.front()));
}

/// Whether \a line sets the same key for the same seat as \a earlier, which must be a valid line.
bool repeats(const TokenizedLine& line, const TokenizedLine& earlier)
{
    return (line.key() == "seat" || line.key() == "name" || line.key() == "player") && line.key() == earlier.key()
        && !line.values().empty() && line.values().front() == earlier.values().front();
}

/// Assigns \a value to \a field if there is one, and returns whether there was.
template <class Field, class T>
bool assign(Field& field, const std::optional<T>& value)
{
    if (value)
        field = *value;
    return value.has_value();
}

std::optional<std::chrono::sys_seconds> dateIn(Tokens tokens)
{
    const QDateTime date = tokens.size() == 1 ? QDateTime::fromString(toQString(tokens[0]), Qt::ISODate) : QDateTime();
    if (!date.isValid())
        return std::nullopt;
    return std::chrono::sys_seconds(std::chrono::seconds(date.toSecsSinceEpoch()));
}

} // namespace

std::variant<Replay, ReplayHeader::Refusal> ReplayHeader::read(ReplayLines& lines)
{
    ReplayHeader header(lines);
    for (const auto part : {&ReplayHeader::readFormat, &ReplayHeader::readRevision, &ReplayHeader::checkKeys,
                            &ReplayHeader::readGame, &ReplayHeader::readTheRest}) {
        if (const std::optional<Refusal> refusal = (header.*part)())
            return *refusal;
    }
    return header.replay_;
}

std::optional<ReplayHeader::Refusal> ReplayHeader::readFormat()
{
    if (!lines_.next())
        return Refusal{{tr("The file is empty.")}};
    const TokenizedLine& line = lines_.line();
    if (line.key() != replayMagic)
        return Refusal{{tr("This is not a Fangkuai replay.")}};
    format_ = line.values().empty() ? 0 : numberIn<unsigned>(line.values().front()).value_or(0);
    if (format_ > replayFormatVersion) {
        return Refusal{
            {tr("The replay is from a newer version of Fangkuai (format %1). Update to watch it.").arg(format_)}, true};
    }
    if (format_ == 0 && !lines_.isAtLast())
        return Refusal{ReplayLines::unexpected(line)};
    collect();
    return std::nullopt;
}

void ReplayHeader::collect()
{
    constexpr std::size_t mostLines = 64;
    while (collected_.size() < mostLines && lines_.next()) {
        reachedBegin_ = lines_.line().tokens == std::vector<std::string_view>{"begin"};
        if (reachedBegin_)
            break;
        if (!lines_.isAtLast()) // The last line of a truncated file may be incomplete.
            collected_.push_back(lines_.line());
    }
}

const TokenizedLine* ReplayHeader::find(std::string_view key) const
{
    const auto found = std::ranges::find(collected_, key, &TokenizedLine::key);
    return found != collected_.end() ? &*found : nullptr;
}

std::optional<ReplayHeader::Refusal> ReplayHeader::readRevision()
{
    const TokenizedLine* line = find("rules");
    const int revision = line != nullptr ? loneNumberIn(line->values()).value_or(0) : 0;
    if (revision > latestRevision) {
        return Refusal{
            {tr("The replay is from a newer version of Fangkuai (rules %1). Update to watch it.").arg(revision)}, true};
    }
    return std::nullopt;
}

std::optional<ReplayHeader::Refusal> ReplayHeader::checkKeys()
{
    const auto countOf = [this](const HeaderKey& key) {
        return std::ranges::count(collected_, key.name, &TokenizedLine::key);
    };
    const auto missing =
        std::ranges::find_if(headerKeys, [&](const HeaderKey& key) { return countOf(key) < key.times.least; });
    const bool isWhole = reachedBegin_ && missing == headerKeys.end();

    std::array<int, headerKeys.size()> seen{};
    for (const TokenizedLine& line : collected_) {
        const auto index = std::ranges::find(headerKeys, line.key(), &HeaderKey::name) - headerKeys.begin();
        const bool isKnown = index < std::ssize(headerKeys);
        // A later release may add a key, a goal or a rule set without a new format.
        if ((!isKnown || namesUnknownChoice(line)) && isWhole && format_ > 1) {
            return Refusal{
                {tr("Line %1 of the replay, \"%2\", is unknown to this version of Fangkuai. Update to watch it.")
                     .arg(line.number)
                     .arg(excerpt(line.text))},
                true};
        }
        if (!isKnown || ++seen[index] > headerKeys[index].times.most)
            return Refusal{ReplayLines::unexpected(line)};
    }
    if (!reachedBegin_)
        return Refusal{{tr("The replay is cut off before its game begins.")}};
    if (!isWhole)
        return Refusal{
            {tr("The replay was edited or damaged: a \"%1\" line is missing.").arg(toQString(missing->name))}};
    return std::nullopt;
}

std::optional<ReplayHeader::Refusal> ReplayHeader::readGame()
{
    const TokenizedLine& line = *find("game");
    const Tokens values = line.values();
    const int variant = values.size() == 2 ? numberIn<int>(values.back()).value_or(-1) : -1;
    if (variant < 0)
        return Refusal{ReplayLines::unexpected(line)};
    // A later release may add a game or a variant without a new format or new rules.
    const auto kind = gameNamed(values.front());
    if (!kind || infoOf(*kind).variant(variant) == nullptr) {
        return Refusal{
            {tr("The replay has a game that this version of Fangkuai does not know (%1). Update to watch it.")
                 .arg(excerpt(values.front()) + ' ' + QString::number(variant))},
            true};
    }
    replay_.setup = Setup::ofVariant(*kind, variant);
    return std::nullopt;
}

std::optional<ReplayHeader::Refusal> ReplayHeader::readTheRest()
{
    for (auto line = collected_.begin(); line != collected_.end(); ++line) {
        const auto nth = std::ranges::count(collected_.begin(), line, line->key(), &TokenizedLine::key);
        const bool isNew =
            std::none_of(collected_.begin(), line, [&](const TokenizedLine& each) { return repeats(*line, each); });
        if (!isNew || !apply(*line, static_cast<int>(nth)) || !replay_.setup.isValid())
            return Refusal{ReplayLines::unexpected(*line)};
    }
    return std::nullopt;
}

bool ReplayHeader::apply(const TokenizedLine& line, int nth)
{
    Setup& setup = replay_.setup;
    const std::string_view key = line.key();
    const Tokens values = line.values();
    if (key == "rules")
        return assign(setup.revision, loneNumberIn(values));
    if (key == "date")
        return assign(replay_.date, dateIn(values));
    if (key == "level")
        return assign(setup.level, loneNumberIn(values));
    if (key == "interval") {
        const int interval = loneNumberIn(values).value_or(-1);
        setup.interval = interval != 0 ? std::optional(Millis(interval)) : std::nullopt;
        return true;
    }
    if (key == "seed") {
        setup.seedChosen = values.size() == 2 && values.back() == "chosen";
        return values.size() == 2 && (setup.seedChosen || values.back() == "random")
            && assign(setup.seed, numberIn<std::uint64_t>(values.front()));
    }
    if (key == "handling")
        return assign(setup.seating[allSeats[nth]].handling, handlingIn(values));
    if (key == "goal")
        return values.size() == 2 && assign(setup.goal, goalSpelled(values[0], numberIn<int>(values[1]).value_or(-1)));
    if (key == "board")
        return assign(setup.start.board, boardIn(values));
    if (key == "queue")
        return assign(setup.start.queue, queueIn(values, Setup::mostPlanned));
    if (key == "hold")
        return values.size() == 1 && assign(setup.start.heldPiece, pieceTypeNamed(values[0]));
    if (key == "linked" || key == "moving-handicap") {
        (key == "linked" ? setup.linked : setup.handicapMoves) = true;
        return values.empty();
    }
    constexpr std::array<std::string_view, 5> seatKeys{"viewpoint", "handicap", "name", "player", "seat"};
    if (std::ranges::count(seatKeys, key) > 0)
        return applyToSeat(key, values);
    return key == "game" || applyToCustom(key, values) || applyToStage(key, values);
}

bool ReplayHeader::applyToCustom(std::string_view key, Tokens values)
{
    Setup& setup = replay_.setup;
    if (key == "ruleset")
        return values.size() == 1 && assign(setup.rules, ruleSetSpelled(values[0]));
    if (key == "steady") {
        setup.speedsUp = false;
        return values.empty();
    }
    if (key == "feed")
        return assign(setup.feed, feedIn(values));
    if (key == "momentum")
        return assign(setup.momentum, momentumIn(values));
    return key == "attacks" && assign(setup.attacks, attacksIn(values));
}

bool ReplayHeader::applyToStage(std::string_view key, Tokens values)
{
    StageTerms& stage = replay_.setup.stage;
    if (key == "stage")
        return values.size() == 1 && assign(stage.id, std::optional(values[0]));
    if (key == "eased") {
        stage.isEased = true;
        return values.empty();
    }
    if (key == "pieces")
        return assign(stage.pieces, loneNumberIn(values));
    const std::optional<Board> cells = key == "goal-board" ? boardIn(values) : std::nullopt;
    return cells && assign(stage.goalCells, std::optional(cells->cells()));
}

bool ReplayHeader::applyToSeat(std::string_view key, Tokens values)
{
    if (values.empty() || (values.front() != "1" && values.front() != "2"))
        return false;
    Seating& seating = replay_.setup.seating;
    const Seat seat = values.front() == "1" ? Seat::First : Seat::Second;
    values = values.subspan(1);
    if (key == "viewpoint") {
        seating.viewpoint = seat;
        return values.empty();
    }
    if (key == "handicap") {
        replay_.setup.handicap = {seat, loneNumberIn(values).value_or(0)};
        return true;
    }
    if (values.empty() || indexOf(seat) >= seating.seats().size())
        return false;
    if (key == "name" || key == "player") {
        (key == "name" ? seating[seat].name : seating[seat].player) =
            QByteArray::fromPercentEncoding(QByteArray(values[0].data(), std::ssize(values[0]))).toStdString();
        return values.size() == 1;
    }
    seating[seat].animal = animalNumbered(loneNumberIn(values.subspan(1)).value_or(0));
    return assign(seating[seat].kind, valueNamed<Occupant::Kind>(occupantKindNames, values.front()))
        && (values.size() == 1 || seating[seat].animal);
}

} // namespace fangkuai
