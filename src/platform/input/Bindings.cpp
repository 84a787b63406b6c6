#include "platform/input/Bindings.h"

#include <QStringList>

#include <algorithm>

namespace fangkuai {
namespace {

struct Row {
    Control control;
    const char* name;
    /// The default keys, indexed by Scheme. Shift is never one, because it switches Chinese input methods.
    std::array<const char*, allSchemes.size()> defaults;
};

constexpr std::array<Row, 14> controlRows{{
    {Control::Left, "left", {"Left A", "PadLeft", "A", "Left"}},
    {Control::Right, "right", {"Right D", "PadRight", "D", "Right"}},
    {Control::Down, "down", {"Down S", "PadDown", "S", "Down"}},
    {Control::Drop, "drop", {"Space", "PadUp", "Space", "Return"}},
    {Control::Rotate, "rotate", {"Up W X", "PadSouth", "W", "Up"}},
    {Control::RotateBack, "rotate-back", {"Z", "PadEast", "Q", "Period"}},
    {Control::Flip, "flip", {"Q", "PadNorth", "E", "Comma"}},
    {Control::Hold, "hold", {"C", "PadL1 PadR1", "C", "Slash"}},
    {Control::Hint, "hint", {"H", "PadWest", "", ""}},
    {Control::Pause, "pause", {"P O", "PadStart", "", ""}},
    {Control::Restart, "restart", {"R", "PadBack", "", ""}},
    {Control::Undo, "undo", {"U", "PadL2", "", ""}},
    {Control::Redo, "redo", {"Y", "PadR2", "", ""}},
    {Control::Garbage, "garbage", {"G", "", "", ""}},
}};
constexpr std::array schemeNames{"keyboard", "gamepad", "left-player", "right-player"};

bool isForTwo(Scheme scheme)
{
    return scheme == Scheme::LeftPlayer || scheme == Scheme::RightPlayer;
}

/// Whether \a binding applies when two people share the keyboard. Pause and Restart keep their usual keys then.
bool appliesToTwoPlayers(Binding binding)
{
    return isForTwo(binding.scheme)
        || (binding.scheme == Scheme::Keyboard
            && (binding.control == Control::Pause || binding.control == Control::Restart));
}

std::span<const Row> rowsOf(Scheme scheme)
{
    return std::span(controlRows).first(controlsOf(scheme).size());
}

QString settingName(Scheme scheme, const Row& row)
{
    return QString("%1.%2").arg(schemeNames[indexOf(scheme)], row.name);
}

std::optional<QList<Key>> keysIn(QString text, Scheme scheme)
{
    // Version 1 of the settings had one name for both Ctrl keys.
    text.replace("Control", "LeftCtrl RightCtrl", Qt::CaseInsensitive);
    QList<Key> keys;
    for (const QString& name : text.replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts)) {
        const std::optional<Key> key = Key::named(name);
        if (!key || !Bindings::accepts(scheme, *key))
            return std::nullopt;
        keys.append(*key);
    }
    return keys;
}

} // namespace

std::span<const Control> controlsOf(Scheme scheme)
{
    static constexpr auto controls = [] {
        std::array<Control, controlRows.size()> list{};
        std::ranges::transform(controlRows, list.begin(), &Row::control);
        return list;
    }();
    return std::span(controls).first(isForTwo(scheme) ? allActions.size() : controls.size());
}

Bindings::Bindings(const Text& changes)
{
    for (const Scheme scheme : allSchemes) {
        for (const Row& row : controlRows)
            keys_[{scheme, row.control}] = keysIn(row.defaults[indexOf(scheme)], scheme).value_or(QList<Key>());
    }
    for (const Scheme scheme : allSchemes) {
        for (const Row& row : rowsOf(scheme)) {
            const auto change = changes.find(settingName(scheme, row));
            const auto keys = change != changes.end() ? keysIn(*change, scheme) : std::nullopt;
            if (!keys)
                continue;
            keys_[{scheme, row.control}].clear();
            for (const Key key : *keys)
                bind({scheme, row.control}, key);
        }
    }
}

Bindings::Text Bindings::changes() const
{
    const Bindings defaults;
    Text text;
    for (const Scheme scheme : allSchemes) {
        for (const Row& row : controlRows) {
            const Binding binding{scheme, row.control};
            if (keys(binding) == defaults.keys(binding))
                continue;
            QStringList names;
            for (const Key key : keys(binding))
                names.append(key.name());
            text[settingName(scheme, row)] = names.join(' ');
        }
    }
    return text;
}

bool Bindings::isValidEntry(const QString& setting, const QString& keys)
{
    for (const Scheme scheme : allSchemes) {
        for (const Row& row : rowsOf(scheme)) {
            if (setting == settingName(scheme, row))
                return keysIn(keys, scheme).has_value();
        }
    }
    return false;
}

std::optional<Control> Bindings::controlFor(Scheme scheme, Key key) const
{
    for (const Control control : controlsOf(scheme)) {
        if (keys({scheme, control}).contains(key))
            return control;
    }
    return std::nullopt;
}

bool Bindings::accepts(Scheme scheme, Key key)
{
    return key.padButton().has_value() == (scheme == Scheme::Gamepad) && key.usKey() != Qt::Key_Escape;
}

QList<Binding> Bindings::clashes(Binding binding, Key key) const
{
    QList<Binding> found;
    for (const auto& [other, itsKeys] : keys_.asKeyValueRange()) {
        const bool usedTogether =
            other.scheme == binding.scheme || (appliesToTwoPlayers(other) && appliesToTwoPlayers(binding));
        if (other != binding && usedTogether && itsKeys.contains(key))
            found.append(other);
    }
    return found;
}

std::optional<Binding> Bindings::bind(Binding binding, Key key)
{
    if (!accepts(binding.scheme, key) || keys(binding).contains(key))
        return std::nullopt;
    const QList<Binding> losers = clashes(binding, key);
    for (const Binding loser : losers)
        unbind(loser, key);
    keys_[binding].append(key);
    return losers.isEmpty() ? std::nullopt : std::optional(losers.first());
}

void Bindings::rebind(Binding binding, Key old, Key key)
{
    if (!accepts(binding.scheme, key) || key == old)
        return;
    bind(binding, key);
    if (QList<Key>& itsKeys = keys_[binding]; itsKeys.contains(old)) {
        itsKeys.removeOne(key);
        itsKeys[itsKeys.indexOf(old)] = key;
    }
}

bool Bindings::hasTwinCtrls(Scheme scheme) const
{
    const std::optional<Control> left = controlFor(scheme, *Key::named("LeftCtrl"));
    return left && left == controlFor(scheme, *Key::named("RightCtrl"));
}

void Bindings::unbind(Binding binding, Key key)
{
    keys_[binding].removeOne(key);
}

} // namespace fangkuai
