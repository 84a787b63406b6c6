#include "storage/Preferences.h"

#include "storage/FileGuard.h"
#include "storage/IniFile.h"

namespace fangkuai {
namespace {

constexpr QLatin1StringView keysGroup("keys/");
constexpr std::array<const char*, 5> themeNames{"system", "dark", "light", "high-contrast", "retro"};

// How each type is spelled in the file, and back.

QString spell(bool value)
{
    return value ? "true" : "false";
}
QString spell(int value)
{
    return QString::number(value);
}
QString spell(Millis value)
{
    return QString::number(value.count());
}
QString spell(const QString& value)
{
    return IniFile::encode(value);
}
QString spell(const QByteArray& value)
{
    return QString::fromLatin1(value.toHex());
}
QString spell(Language value)
{
    return codeOf(value);
}
QString spell(ThemeChoice value)
{
    return themeNames[indexOf(value)];
}
QString spell(GameKind value)
{
    return toQString(infoOf(value).name);
}

template <class T>
std::optional<T> parse(const QString& text)
{
    if constexpr (std::is_same_v<T, QString>) {
        return IniFile::decode(text);
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        const QByteArray bytes = QByteArray::fromHex(text.toLatin1());
        return spell(bytes) == text.toLower() ? std::optional(bytes) : std::nullopt;
    } else if constexpr (std::is_same_v<T, Language>) {
        return languageOfCode(text);
    } else if constexpr (std::is_same_v<T, GameKind>) {
        return gameNamed(text.toLower().toStdString());
    } else if constexpr (std::is_same_v<T, ThemeChoice>) {
        const auto* found = std::find(themeNames.begin(), themeNames.end(), text.toLower());
        return found != themeNames.end() ? std::optional(static_cast<T>(found - themeNames.begin())) : std::nullopt;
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

/// The one list of keys: calls visit(key, field, isValid) for each.
template <class Visitor>
void forEachField(Options& options, Visitor visit)
{
    const auto any = [](const auto&) { return true; };
    const auto within = [](auto range) { return [range](auto value) { return range.contains(value); }; };

    visit("view/language", options.language, any);
    visit("view/theme", options.theme, any);
    visit("view/ghost", options.ghost, any);
    visit("view/colour-blind", options.colourBlind, any);
    visit("view/patterns", options.patterns, any);
    visit("view/reduced-motion", options.reducedMotion, any);
    visit("view/geometry", options.windowGeometry, any);
    visit("sound/volume", options.volume, within(Range<int>{0, 100}));
    visit("sound/muted", options.muted, any);
    visit("handling/das", options.handling.das, within(Handling::dasRange));
    visit("handling/arr", options.handling.arr, within(Handling::arrRange));
    visit("handling/soft-drop", options.handling.softDrop, Handling::isSoftDrop);
    visit("handling/drop-guard", options.handling.dropGuard, any);
    visit("player/last-game", options.lastGame, any);
    visit("player/name", options.lastName, any);
    for (const GameInfo& info : allGames()) {
        Options::GameChoice& choice = options.games[info.kind];
        const QString group = toQString(info.name) + '/';
        if (info.variants.size() > 1)
            visit(group + "variant", choice.variant, [&](int variant) { return info.hasVariant(variant); });
        if (info.levels.least != info.levels.most)
            visit(group + "level", choice.level, within(info.levels));
        if (choice.interval)
            visit(group + "interval", *choice.interval, within(Setup::intervalRange));
    }
}

IniFile::Values valuesOf(Options options)
{
    IniFile::Values values;
    forEachField(options, [&](const QString& key, const auto& field, auto) { values[key] = spell(field); });
    for (const auto& [control, keys] : options.keys.asKeyValueRange())
        values[keysGroup + control] = keys;
    return values;
}

void readInto(Options& options, const IniFile::Values& values)
{
    forEachField(options, [&]<class T>(const QString& key, T& field, auto isValid) {
        const std::optional<T> value = values.contains(key) ? parse<T>(values[key]) : std::nullopt;
        if (value && isValid(*value))
            field = *value;
    });
    for (const auto& [key, value] : values.asKeyValueRange()) {
        if (key.startsWith(keysGroup))
            options.keys[key.sliced(keysGroup.size())] = value;
    }
}

} // namespace

Preferences::Preferences(const Paths& paths, QObject* parent) : QObject(parent), path_(paths.settings())
{
    if (!paths.installerSettings.isEmpty())
        readInto(options_, IniFile::read(paths.installerSettings).values);
    readInto(options_, IniFile::read(path_).values);
    saved_ = valuesOf(options_);
}

void Preferences::change(const std::function<void(Options&)>& edit)
{
    const Options before = options_;
    edit(options_);
    if (options_ == before)
        return;

    const WriteFailure failure = save();
    emit changed(before);
    if (failure)
        emit problem(failure->message);
}

WriteFailure Preferences::save()
{
    const FileGuard guard(path_);
    if (guard.failure())
        return guard.failure();
    IniFile::Contents file = IniFile::read(path_);
    if (file.unreadable)
        return file.unreadable;

    // Another running copy, or a later version, may have made changes that are not ours to undo. A binding that is
    // missing from the file is one of those: it was set back to its default.
    const bool fresh = file.values.isEmpty();
    const IniFile::Values current = valuesOf(options_);
    for (const QString& key : saved_.keys() + current.keys()) {
        const bool lacking = !file.values.contains(key) && (fresh || !key.startsWith(keysGroup));
        if (!current.contains(key))
            file.values.remove(key);
        else if (!saved_.contains(key) || saved_[key] != current[key] || lacking)
            file.values[key] = current[key];
    }
    file.values[IniFile::versionKey] = QString::number(std::max(file.version(), formatVersion));

    WriteFailure failure = IniFile::write(path_, file.values);
    if (!failure)
        saved_ = current;
    return failure;
}

} // namespace fangkuai
