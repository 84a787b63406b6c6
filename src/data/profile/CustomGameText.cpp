#include "data/profile/CustomGameText.h"

#include "data/formats/FileInput.h"
#include "data/formats/JsonInput.h"
#include "game/core/Notation.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace fangkuai {
namespace {

constexpr QLatin1StringView versionKey("fangkuai-game");

} // namespace

/// Reads values one by one, and remembers the first that is wrong.
class CustomGameText::Reader {
public:
    explicit Reader(const QVariantMap& values) : values_(values) {}

    int number(const QString& key, Range<int> range, int otherwise)
    {
        const std::optional<int> found = numberWithin(textOf(key, QString::number(otherwise)), range);
        if (!found)
            fail(tr("\"%1\" must be a whole number from %2 to %3.").arg(key).arg(range.least).arg(range.most));
        return found.value_or(otherwise);
    }

    /// The first of the \a words is the default.
    std::string word(const QString& key, const QStringList& words)
    {
        const QString found = textOf(key, words.first());
        if (!words.contains(found))
            fail(tr("\"%1\" must be one of %2.").arg(key, words.join(", ")));
        return (words.contains(found) ? found : words.first()).toStdString();
    }

    bool isTrueOrAbsent(const QString& key) { return word(key, {"true", "false"}) == "true"; }

    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }

private:
    [[nodiscard]] QString textOf(const QString& key, const QString& otherwise) const
    {
        return values_[key].isNull() ? otherwise : values_[key].toString().trimmed().toLower();
    }
    void fail(const QString& message) { failure_ = failure_.value_or(Failure{message}); }

    const QVariantMap& values_;
    std::optional<Failure> failure_;
};

QVariantMap CustomGameText::valuesOf(const CustomGame& game)
{
    const QStringList goal = toQString(spellingOf(game.goal)).split(' ');
    return {
        {"rules", toQString(game.rules->name)}, {"previews", game.rules->dealing.previews},
        {"hold", !game.rules.barsHold},         {"goal", goal.first()},
        {"target", goal.last().toInt()},        {"gravity", game.level},
        {"speeds-up", game.speedsUp},           {"garbage-seconds", static_cast<int>(game.feed.every.count())},
        {"garbage-rows", game.feed.rows},       {"garbage-share", game.feed.share},
        {"hole-moves", game.feed.holeMoves},
    };
}

OrFailure<CustomGame> CustomGameText::gameOf(const QVariantMap& values)
{
    Reader read(values);
    CustomGame game;
    game.rules = ruleSetSpelled(read.word("rules", {"modern", "league"})).value();
    const int mostPreviews = game.rules->dealing.previews;
    game.rules.hiddenPreviews =
        static_cast<std::uint8_t>(mostPreviews - read.number("previews", {0, mostPreviews}, mostPreviews));
    game.rules.barsHold = !read.isTrueOrAbsent("hold");

    const std::string goal = read.word("goal", {"survive", "lines", "dig", "seconds"});
    const Range<int> targets =
        goal == "survive" ? Range<int>{0, 0} : (goal == "seconds" ? CustomGame::secondsRange : CustomGame::linesRange);
    game.goal = goalSpelled(goal, read.number("target", targets, 0)).value();

    game.level = read.number("gravity", infoOf(GameKind::Custom).levels, game.level);
    game.speedsUp = read.isTrueOrAbsent("speeds-up");
    game.feed = {
        .every = std::chrono::seconds(read.number("garbage-seconds", GarbageFeed::secondsRange, 0)),
        .rows = read.number("garbage-rows", GarbageFeed::rowsRange, game.feed.rows),
        .share = read.number("garbage-share", GarbageFeed::shareRange, 0),
        .holeMoves = read.number("hole-moves", GarbageFeed::holeMovesRange, 0),
    };
    if (read.failure())
        return *read.failure();
    return game;
}

QByteArray CustomGameText::fileOf(const NamedGame& named)
{
    QVariantMap values = valuesOf(named.game);
    values[versionKey] = version;
    values["name"] = named.name;
    return QJsonDocument::fromVariant(values).toJson();
}

OrFailure<NamedGame> CustomGameText::read(const QByteArray& bytes)
{
    QJsonParseError error{};
    const QJsonObject object = QJsonDocument::fromJson(cleanText(bytes), &error).object();
    if (error.error != QJsonParseError::NoError)
        return Failure{tr("The file is not valid JSON: %1, near byte %2.").arg(error.errorString()).arg(error.offset)};
    // The version comes first, since a later one may have keys that this one does not know.
    const int written = object[versionKey].toVariant().toInt();
    if (written > version)
        return Failure{tr("The custom game is from a newer version of Fangkuai. Update to play it.")};
    if (written < 1)
        return Failure{tr("This is not a custom game of Fangkuai: it has no \"%1\".").arg(versionKey)};

    const auto known = JsonInput::knownKeysOf(object, valuesOf({}).keys() << versionKey << "name", {}, {"comment"});
    if (const auto* failure = std::get_if<Failure>(&known))
        return *failure;
    const QVariantMap values = std::get<QJsonObject>(known).toVariantMap();
    const OrFailure<CustomGame> game = gameOf(values);
    if (const auto* failure = std::get_if<Failure>(&game))
        return *failure;
    return NamedGame{plainName(values["name"].toString(), CustomGame::longestName), std::get<CustomGame>(game)};
}

OrFailure<NamedGame> CustomGameText::readFile(const QString& path)
{
    const OrFailure<QByteArray> bytes = FileInput::read(path, largestFile);
    if (const auto* failure = std::get_if<Failure>(&bytes))
        return *failure;
    OrFailure<NamedGame> named = read(std::get<QByteArray>(bytes));
    if (auto* game = std::get_if<NamedGame>(&named); game != nullptr && game->name.isEmpty())
        game->name = plainName(QFileInfo(path).completeBaseName(), CustomGame::longestName);
    return named;
}

FieldWriter CustomGameText::fieldsOf(const CustomGame& game)
{
    FieldWriter fields;
    const QVariantMap values = valuesOf(game);
    for (const auto& [key, value] : values.asKeyValueRange())
        fields.add(key, value.toString());
    return fields;
}

std::optional<CustomGame> CustomGameText::gameIn(const FieldReader& fields)
{
    QVariantMap values;
    for (const auto& [name, value] : fields)
        values[name.toString()] = value.toString();
    const OrFailure<CustomGame> game = gameOf(values);
    const auto* valid = std::get_if<CustomGame>(&game);
    return valid != nullptr && values.contains("rules") ? std::optional(*valid) : std::nullopt;
}

} // namespace fangkuai
