#include "data/import/TtrEvents.h"

#include "data/formats/JsonValue.h"
#include "data/import/TtrCheck.h"
#include "game/core/Notation.h"

#include <algorithm>

namespace fangkuai::ttr {
namespace {

using namespace Qt::StringLiterals;

/// The names of the keys, in the order of Action.
constexpr std::array keyNames{"moveLeft"_L1,  "moveRight"_L1, "softDrop"_L1, "rotateCW"_L1,
                              "rotateCCW"_L1, "rotate180"_L1, "hold"_L1,     "hardDrop"_L1};

/// An id may be a number or a string.
QString idOf(const QJsonValue& value)
{
    return value.toVariant().toString();
}

/// Returns the rules of ours that are nearest to the game's own. Modern is the only set in which flips are not
/// expected.
RuleSet nearestRules(const Options& options)
{
    RuleSet rules = options.spins == Options::SpinRule::OnlyT ? rulesets::chainedLeague : rulesets::league;
    if (!options.allowsFlip)
        rules = rulesets::modern;
    rules.hiddenPreviews = static_cast<std::uint8_t>(std::max(rules->dealing.previews - options.previews, 0));
    rules.barsHold = !options.allowsHold;
    return rules;
}

coach::Problem standardFor(const Options& options, bool isMatch)
{
    // The games are in the order of Options::Objective.
    constexpr std::array likeGames{GameKind::Practice, GameKind::Sprint, GameKind::Ultra, GameKind::Dig};
    return {.kind = isMatch ? GameKind::Versus : GameKind::Custom,
            .chosenRules = nearestRules(options),
            .likeGame = isMatch ? std::nullopt : std::optional(likeGames[indexOf(options.objective)])};
}

Transcript::Ending endingFor(const QString& reason)
{
    if (reason == u"winner")
        return Transcript::Ending::Won;
    return reason == u"topout" || reason == u"garbagesmash" ? Transcript::Ending::Lost : Transcript::Ending::Stopped;
}

QJsonObject snapshotInEnd(const QJsonValue& data)
{
    return (data["export"].isObject() ? data["export"] : data)["game"].toObject();
}

} // namespace

EventPlayer::EventPlayer(const Recording& recording, const Options& options, bool isMatch)
    : recording_(recording), lastFrame_(recording.frames()), game_(options, standardFor(options, isMatch))
{
    // The end is one of the last events, so the search goes backward.
    for (qsizetype index = recording.events.size() - 1; index >= 0; --index) {
        if (const QJsonValue event = recording.events[index]; event["type"_L1] == "end") {
            lastSnapshot_ = snapshotInEnd(event["data"_L1]);
            break;
        }
    }
    game_.setCountsFatalHold(lastSnapshot_.isEmpty());
}

OrFailure<Transcript> EventPlayer::play(const Recording& recording, const QDateTime& date, bool isMatch, int mostPieces)
{
    const OrFailure<Options> options = Options::read(recording.options, date);
    if (const auto* failure = std::get_if<Failure>(&options))
        return *failure;

    EventPlayer player(recording, std::get<Options>(options), isMatch);
    for (const auto& event : recording.events) {
        if (const MaybeFailure failure = player.play(event.toObject()))
            return *failure;
        if (player.game_.score().pieces > mostPieces)
            return Failure{tr("With it, the file has more pieces than Fangkuai reads.")};
    }
    if (const MaybeFailure failure = Check::difference(player.game_, recording.statistics, player.lastSnapshot_))
        return *failure;
    return player.game_.takeTranscript();
}

EventPlayer::MaybeFailure EventPlayer::play(const QJsonObject& event)
{
    const std::optional<qint64> frame = integerIn(event["frame"_L1], {game_.frame(), static_cast<qint64>(lastFrame_)});
    if (!frame)
        return damaged("frame");
    while (game_.frame() < *frame)
        game_.closeFrame();

    const QString type = event["type"_L1].toString();
    const QJsonObject data = event["data"_L1].toObject();
    if (type == u"keydown" || type == u"keyup")
        return changeKey(data, type == u"keydown");
    if (type == u"ige")
        return hear(data);
    if (type == u"targets")
        return setTargets(data["data"]);
    if (type == u"full" && *frame > 0)
        return Check::difference(game_, data["stats"].toObject(), data["game"].toObject());
    if (type == u"end")
        game_.end(endingFor(recording_.endReason));
    return std::nullopt;
}

EventPlayer::MaybeFailure EventPlayer::changeKey(const QJsonObject& data, bool isDown)
{
    using enum KeyChange::Kind;
    const double subframe = data["subframe"_L1].toDouble(-1);
    if (!Range<double>{0, 1}.contains(subframe))
        return damaged("subframe");
    // A key that does nothing, such as the one for the chat, still cuts the frame.
    game_.advanceTo(subframe);
    if (const auto action = valueNamed<Action>(keyNames, data["key"_L1].toString()))
        game_.changeKey({isDown ? (data["hoisted"_L1].toBool() ? Charge : Press) : Release, *action});
    return std::nullopt;
}

EventPlayer::MaybeFailure EventPlayer::hear(const QJsonObject& message)
{
    const QString id = idOf(message["id"]);
    if (heard_.contains(id))
        return std::nullopt;
    heard_.insert(id);

    // Old files wrap each message once more.
    const QJsonObject head = message["type"] == "ige" ? message["data"].toObject() : message;
    const QJsonObject body = head.contains(u"data") ? head["data"].toObject() : head;
    if (head["type"] == "target")
        return setTargets(body["targets"]);
    if (body["type"] != "garbage")
        return std::nullopt;

    const QString attackId = idOf(head.contains(u"cid") ? head["cid"] : body["cid"]);
    if (head["type"] == "interaction_confirm")
        game_.garbage().confirm(attackId, game_.frame());
    if (head["type"] != "interaction")
        return std::nullopt;

    const std::optional<qint64> rows = integerIn(body["amt"], {0, largestAttack});
    if (!rows || game_.garbage().waitingRows() > mostWaitingRows)
        return damaged("amt");
    const std::optional<qint64> hole = integerIn(body["column"], {0, Board::width - 1});
    if (!hole && !isAbsent(body["column"]))
        return damaged("column");
    game_.garbage().announce({attackId, idOf(body["gameid"]), static_cast<int>(*rows), body["ackiid"].toInteger(),
                              hole ? std::optional(static_cast<int>(*hole)) : std::nullopt});
    return std::nullopt;
}

EventPlayer::MaybeFailure EventPlayer::setTargets(const QJsonValue& targets)
{
    if (targets.toArray().size() > mostTargets)
        return damaged("targets");
    QStringList ids;
    for (const auto& target : targets.toArray())
        ids.append(idOf(target));
    game_.garbage().setTargets(ids);
    return std::nullopt;
}

Failure EventPlayer::damaged(const QString& field) const
{
    return {tr("It is damaged: near frame %1, \"%2\" is out of range.").arg(game_.frame()).arg(field)};
}

} // namespace fangkuai::ttr
