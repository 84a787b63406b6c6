#include "data/storage/OptionsText.h"

#include "data/formats/PercentEncoding.h"
#include "data/profile/CustomGameText.h"
#include "game/core/Notation.h"

namespace fangkuai {
namespace {

// The names that the file uses for the values of each enum, in the enum's order.

constexpr auto namesOf(ThemeChoice /*choice*/)
{
    return std::array{"system", "dark", "light", "high-contrast", "retro", "handheld"};
}
constexpr auto namesOf(LegendChoice /*choice*/)
{
    return std::array{"first-games", "shown", "hidden"};
}
constexpr auto namesOf(Activity /*choice*/)
{
    return std::array{"began-game", "finished-game", "began-lesson", "journey"};
}
constexpr auto namesOf(BlockStyle /*choice*/)
{
    return std::array{"glaze", "blossom", "jade", "porcelain", "gilt"};
}
constexpr auto namesOf(Opponent /*choice*/)
{
    return std::array{"computer", "friend", "remote"};
}
constexpr auto namesOf(SeatChoice::Speeds /*choice*/)
{
    return std::array{"settings", "relaxed", "standard", "fast", "custom"};
}
constexpr auto namesOf(Device /*choice*/)
{
    return std::array{"keyboard", "gamepad"};
}

constexpr std::array sitterNames{"self", "guest"};

std::optional<Sitter> sitterNamed(const QString& text)
{
    if (const std::optional<PlayerId> id = PlayerId::parse(text))
        return *id;
    for (const Sitter& sitter : {Sitter(sitters::Self()), Sitter(sitters::Guest())}) {
        if (text == sitterNames[sitter.index()])
            return sitter;
    }
    return std::nullopt;
}

template <class T>
concept NamedChoice = requires(T choice) { namesOf(choice); };

// toText() writes each type of option, and fromText() reads it back.

template <class T>
QString toText(const T& value)
{
    if constexpr (std::is_same_v<T, QString>)
        return percentEncoded(value);
    else if constexpr (std::is_same_v<T, QByteArray>)
        return QString::fromLatin1(value.toHex());
    else if constexpr (std::is_same_v<T, Language>)
        return value.code;
    else if constexpr (std::is_same_v<T, GameKind>)
        return toQString(infoOf(value).name);
    else if constexpr (std::is_same_v<T, std::optional<GameKind>>)
        return value ? toText(*value) : QString();
    else if constexpr (std::is_same_v<T, RuleSet>)
        return toQString(spellingOf(value));
    else if constexpr (std::is_same_v<T, CustomGame>)
        return CustomGameText::fieldsOf(value).text();
    else if constexpr (std::is_same_v<T, PlayerId>)
        return value.text();
    else if constexpr (std::is_same_v<T, Sitter>)
        return std::holds_alternative<PlayerId>(value) ? std::get<PlayerId>(value).text() : sitterNames[value.index()];
    else if constexpr (NamedChoice<T>)
        return namesOf(value)[indexOf(value)];
    else if constexpr (std::is_same_v<T, bool>)
        return value ? "true" : "false";
    else if constexpr (std::is_same_v<T, Millis> || std::is_same_v<T, std::chrono::seconds>)
        return QString::number(value.count());
    else
        return QString::number(value);
}

template <class T>
std::optional<T> fromText(const QString& text)
{
    if constexpr (std::is_same_v<T, QString>) {
        return percentDecoded(text);
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        const QByteArray bytes = QByteArray::fromHex(text.toLatin1());
        return toText(bytes) == text.toLower() ? std::optional(bytes) : std::nullopt;
    } else if constexpr (std::is_same_v<T, Language>) {
        return languageOfCode(text);
    } else if constexpr (std::is_same_v<T, GameKind>) {
        return gameNamed(text.toLower().toStdString());
    } else if constexpr (std::is_same_v<T, std::optional<GameKind>>) {
        const T game = fromText<GameKind>(text);
        return game || text.isEmpty() ? std::optional<T>(std::in_place, game) : std::nullopt;
    } else if constexpr (std::is_same_v<T, RuleSet>) {
        return ruleSetSpelled(text.toLower().toStdString());
    } else if constexpr (std::is_same_v<T, CustomGame>) {
        return CustomGameText::gameIn(FieldReader(text.simplified().toLower()));
    } else if constexpr (std::is_same_v<T, PlayerId>) {
        return PlayerId::parse(text.toLower());
    } else if constexpr (std::is_same_v<T, Sitter>) {
        return sitterNamed(text.toLower());
    } else if constexpr (NamedChoice<T>) {
        return valueNamed<T>(namesOf(T()), text.toLower());
    } else if constexpr (std::is_same_v<T, bool>) {
        const qsizetype index =
            QStringList{"false", "true", "0", "1", "no", "yes", "off", "on"}.indexOf(text.toLower());
        return index >= 0 ? std::optional(index % 2 == 1) : std::nullopt;
    } else {
        bool isNumber = false;
        const int number = text.toInt(&isNumber);
        return isNumber ? std::optional(T(number)) : std::nullopt;
    }
}

constexpr auto any = [](const auto&) { return true; };
constexpr auto within = [](auto range) { return [range](auto value) { return range.contains(value); }; };

bool isOffered(RuleSet rules)
{
    return std::ranges::count(offeredRules, rules) > 0;
}

/// Visits a name as two keys, because a name that was never asked for differs from one that was left empty.
template <class Visitor>
void visitName(std::optional<QString>& given, Visitor visit)
{
    // Version 1 of the file has an empty name for a player who was never asked.
    QString name = given.value_or(QString());
    bool anonymous = given.has_value() && name.isEmpty();
    visit("player/name", name, any);
    visit("player/anonymous", anonymous, any);
    given = anonymous || !name.isEmpty() ? std::optional(name) : std::nullopt;
}

QString groupOfSide(const Options& options, const SeatChoice& side)
{
    return &side == options.sides.data() ? "left-seat/" : "right-seat/";
}

/// Up to version 2 of the file, each side of a match has a typed name. The left side was the player's own, so its name
/// becomes theirs if they have no other. Any other name becomes that of the side's guest.
void adoptTypedNames(Options& options, const IniFile::Values& all, IniFile::Values& unread)
{
    for (SeatChoice& side : options.sides) {
        const QString group = groupOfSide(options, side);
        const QString name = percentDecoded(unread.take(group + "name"));
        unread.remove(group + "anonymous");
        if (name.isEmpty())
            continue;
        if (&side == options.sides.data() && options.name.value_or(QString()).isEmpty())
            options.name = name;
        if (options.name != name && !all.contains(group + "guest"))
            side.guestName = name;
    }
}

template <class Visitor>
void forEachSharedField(SharedOptions& options, Visitor visit)
{
    visit("launch/player", options.lastPlayer, any);
    visit("view/geometry", options.windowGeometry, any);
    visit("sound/volume", options.volume, within(Range<int>{0, 100}));
    visit("sound/music-volume", options.musicVolume, within(Range<int>{0, 100}));
    visit("sound/muted", options.muted, any);
}

template <class Visitor>
void forEachMatchField(Options& options, Visitor visit)
{
    for (SeatChoice& side : options.sides) {
        const QString group = groupOfSide(options, side);
        visit(group + "player", side.sitter, any);
        visit(group + "guest", side.guestName, any);
        visit(group + "handling", side.speeds, any);
        visit(group + "das", side.custom.das, within(Handling::dasRange));
        visit(group + "arr", side.custom.arr, within(Handling::arrRange));
        visit(group + "soft-drop", side.custom.softDrop, Handling::isSoftDrop);
        visit(group + "device", side.device, any);
    }
    for (const Opponent opponent : allOpponents) {
        MatchTerms& terms = options.terms[indexOf(opponent)];
        const QString prefix = "versus/" + toText(opponent) + '-';
        int handicap = signedStepOf(terms.handicap);
        visit(prefix + "rounds", terms.rounds, within(MatchTerms::roundsRange));
        visit(prefix + "handicap", handicap, within(Range<int>{-Handicap::steps.most, Handicap::steps.most}));
        terms.handicap = handicapAt(handicap);
        visit(prefix + "handicap-moves", terms.handicapMoves, any);
        visit(prefix + "rules", terms.rules, isOffered);
    }
    visit("versus/opponent", options.opponent, [](Opponent opponent) { return opponent != Opponent::Remote; });
    visit("versus/host-address", options.hostAddress, any);
}

template <class Visitor>
void forEachCustomField(Options& options, Visitor visit)
{
    GarbageFeed& feed = options.practiceFeed;
    visit("custom/game", options.custom, any);
    visit("practice/rules", options.practiceRules, isOffered);
    visit("practice/garbage-seconds", feed.every, [](auto every) { return GarbageFeed{every}.isValid(); });
    visit("practice/garbage-rows", feed.rows, within(GarbageFeed::rowsRange));
    visit("practice/garbage-share", feed.share, within(GarbageFeed::shareRange));
    visit("practice/hole-moves", feed.holeMoves, within(GarbageFeed::holeMovesRange));
}

/// Calls visit(key, field, isValid) for each option. Reading and writing both use this one list of keys.
template <class Visitor>
void forEachField(Options& options, Visitor visit)
{
    forEachSharedField(options, visit);
    visit("view/language", options.language, any);
    visit("view/theme", options.theme, any);
    visit("view/blocks", options.blockStyle, any);
    visit("view/ghost", options.ghost, any);
    visit("view/colour-blind", options.colourBlind, any);
    visit("view/patterns", options.patterns, any);
    visit("view/reduced-motion", options.reducedMotion, any);
    visit("view/legend", options.legend, any);
    visit("view/details", options.details, any);
    visit("sound/music", options.music, any);
    visit("handling/das", options.handling.das, within(Handling::dasRange));
    visit("handling/arr", options.handling.arr, within(Handling::arrRange));
    visit("handling/soft-drop", options.handling.softDrop, Handling::isSoftDrop);
    visit("handling/drop-guard", options.handling.dropGuard, any);
    visit("handling/das-cut", options.handling.dasCut, within(Handling::dasCutRange));
    visit("handling/fall-before-sliding", options.handling.fallsBeforeSliding, any);
    visit("player/last-game", options.lastGame, [](GameKind kind) { return kind != GameKind::Journey; });
    visit("player/last-activity", options.lastActivity, any);
    visit("player/pinned-game", options.pinnedGame,
          [](std::optional<GameKind> kind) { return kind != GameKind::Journey; });
    visit("player/watched-game", options.watchedGame, [](GameKind kind) { return !infoOf(kind).isOpenToChoices(); });
    visit("player/games-played", options.gamesPlayed, within(Range<int>{0, Options::firstGames}));
    visit("player/games-with-hold-played", options.gamesWithHoldPlayed, within(Range<int>{0, Options::firstGames}));
    visit("player/games-in-frames-played", options.gamesInFramesPlayed, within(Range<int>{0, Options::firstGames}));
    visit("player/seal", options.sealColour, within(Range<int>{0, Player::sealColours - 1}));
    visit("player/removed", options.isRemoved, any);
    visit("player/online-name", options.onlineName, any);
    visitName(options.name, visit);

    for (const GameInfo& info : presetGames()) {
        Options::GameChoice& choice = options.games[info.kind];
        const QString group = toQString(info.name) + '/';
        if (info.variants.size() > 1)
            visit(group + "variant", choice.variant, [&](int variant) { return info.variant(variant) != nullptr; });
        if (info.levels.least != info.levels.most)
            visit(group + "level", choice.level, within(info.levels));
        if (choice.interval)
            visit(group + "interval", *choice.interval, within(Setup::intervalRange));
    }

    // Version 1 of the file stores a match with a friend as a variant of Versus.
    if (int& level = options.games[GameKind::Versus].variant; level == Variant::twoPeople) {
        level = infoOf(GameKind::Versus).defaultVariant;
        options.opponent = Opponent::Friend;
    }
    forEachMatchField(options, visit);
    forEachCustomField(options, visit);
}

} // namespace

IniFile::Values valuesOf(Options options)
{
    IniFile::Values values;
    forEachField(options, [&](const QString& key, const auto& field, auto) { values[key] = toText(field); });
    for (const auto& [control, keys] : options.keys.asKeyValueRange())
        values[keysGroup + control] = keys;
    return values;
}

IniFile::Values takeSharedValues(IniFile::Values& values)
{
    IniFile::Values shared;
    SharedOptions options;
    forEachSharedField(options, [&](const QString& key, const auto&, auto) {
        if (values.contains(key))
            shared[key] = values.take(key);
    });
    return shared;
}

IniFile::Values readInto(Options& options, IniFile::Values values, const BindingCheck& isBinding)
{
    const IniFile::Values all = values;
    forEachField(options, [&]<class T>(const QString& key, T& field, auto isValid) {
        const std::optional<T> value = values.contains(key) ? fromText<T>(values[key]) : std::nullopt;
        if (value && isValid(*value)) {
            field = *value;
            values.remove(key);
        }
    });
    adoptTypedNames(options, all, values);
    // Up to version 2 of the file there is no journey, so whoever has a last game goes on with that.
    if (all.contains("player/last-game") && !all.contains("player/last-activity"))
        options.lastActivity = Activity::BeganGame;
    for (const QString& key : values.keys()) {
        const QString control = key.mid(keysGroup.size());
        if (key.startsWith(keysGroup) && (!isBinding || isBinding(control, values[key])))
            options.keys[control] = values.take(key);
    }
    return values;
}

} // namespace fangkuai
