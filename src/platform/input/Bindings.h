#pragma once

#include "game/core/Vocabulary.h"
#include "platform/input/Key.h"

#include <QList>
#include <QMap>

#include <span>

namespace fangkuai {

/// A control is anything that a key can be bound to. The game's actions come first, in the order of Action.
enum class Control : std::uint8_t {
    Left,
    Right,
    Down,
    Rotate,
    RotateBack,
    Flip,
    Hold,
    Drop,
    Pause,
    Restart,
    Hint,
    Undo,
    Redo,
    Garbage
};

constexpr std::optional<Action> actionOf(Control control)
{
    return indexOf(control) < allActions.size() ? std::optional(static_cast<Action>(control)) : std::nullopt;
}

constexpr Control controlOf(Action action)
{
    return static_cast<Control>(action);
}

/// A scheme is a set of bindings. The last two share the keyboard when two people play.
enum class Scheme : std::uint8_t { Keyboard, Gamepad, LeftPlayer, RightPlayer };
inline constexpr std::array allSchemes{Scheme::Keyboard, Scheme::Gamepad, Scheme::LeftPlayer, Scheme::RightPlayer};

/// Returns the controls that \a scheme can bind, in the order in which lists show them.
std::span<const Control> controlsOf(Scheme scheme);

struct Binding {
    Scheme scheme;
    Control control;

    friend auto operator<=>(Binding, Binding) = default;
};

/// Maps keys to controls. No key does two things in schemes that are used together.
class Bindings {
public:
    using Text = QMap<QString, QString>;

    /// Starts from the defaults and applies \a changes. An invalid entry is skipped, and the others still apply.
    explicit Bindings(const Text& changes = {});
    [[nodiscard]] Text changes() const;
    [[nodiscard]] static bool isValidEntry(const QString& setting, const QString& keys);

    [[nodiscard]] QList<Key> keys(Binding binding) const { return keys_.value(binding); }
    [[nodiscard]] std::optional<Control> controlFor(Scheme scheme, Key key) const;

    /// Whether \a key may be bound in \a scheme. Esc never may, as it always pauses, and nor may another device's keys.
    [[nodiscard]] static bool accepts(Scheme scheme, Key key);
    /// Returns the bindings that bind() would take \a key from. Pause and Restart can clash with two at once.
    [[nodiscard]] QList<Binding> clashes(Binding binding, Key key) const;
    /// Binds \a key and returns the first of clashes(). A key that the scheme does not accept changes nothing.
    std::optional<Binding> bind(Binding binding, Key key);
    /// Works like bind(), but \a key takes the place of \a old.
    void rebind(Binding binding, Key old, Key key);
    void unbind(Binding binding, Key key);

    /// Whether both Ctrl keys have the same control. The right one then also starts shortcuts, or neither could.
    [[nodiscard]] bool hasTwinCtrls(Scheme scheme) const;

private:
    QMap<Binding, QList<Key>> keys_;
};

} // namespace fangkuai
