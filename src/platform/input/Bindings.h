#pragma once

#include "game/core/Vocabulary.h"
#include "platform/input/Key.h"

#include <QList>
#include <QMap>

#include <span>

namespace fangkuai {

/// All that a key can be bound to: the game's actions, in their order, and then commands to the window.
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
    Redo
};

constexpr std::optional<Action> actionOf(Control control)
{
    return indexOf(control) < allActions.size() ? std::optional(static_cast<Action>(control)) : std::nullopt;
}

constexpr Control controlOf(Action action)
{
    return static_cast<Control>(action);
}

/// A set of bindings. The last two share the keyboard when two people play.
enum class Scheme : std::uint8_t { Keyboard, Gamepad, LeftPlayer, RightPlayer };
inline constexpr std::array allSchemes{Scheme::Keyboard, Scheme::Gamepad, Scheme::LeftPlayer, Scheme::RightPlayer};

/// In the order that lists show them.
std::span<const Control> controlsOf(Scheme scheme);

struct Binding {
    Scheme scheme;
    Control control;

    friend auto operator<=>(Binding, Binding) = default;
};

/// Which keys do what. No key does two things among schemes that are used together.
class Bindings {
public:
    using Text = QMap<QString, QString>;

    /// The defaults, but for what \a changes says. An entry that makes no sense is passed over, alone.
    explicit Bindings(const Text& changes = {});
    [[nodiscard]] Text changes() const;
    /// Whether one entry of a Text makes sense.
    [[nodiscard]] static bool isValidEntry(const QString& setting, const QString& keys);

    [[nodiscard]] QList<Key> keys(Binding binding) const { return keys_.value(binding); }
    [[nodiscard]] std::optional<Control> controlFor(Scheme scheme, Key key) const;

    /// Esc always pauses, and keys and buttons stay on their own device.
    [[nodiscard]] static bool accepts(Scheme scheme, Key key);
    /// What bind() would take \a key from. Pause and Restart can have two: one player's action and one of two players'.
    [[nodiscard]] QList<Binding> clashes(Binding binding, Key key) const;
    /// Returns the first of clashes(). A key that the scheme does not accept changes nothing.
    std::optional<Binding> bind(Binding binding, Key key);
    /// Like bind(), but \a key takes the place of \a old.
    void rebind(Binding binding, Key old, Key key);
    void unbind(Binding binding, Key key);

    /// Both Ctrl keys do the same in \a scheme. The right one then starts shortcuts as well, or none could.
    [[nodiscard]] bool hasTwinCtrls(Scheme scheme) const;

private:
    QMap<Binding, QList<Key>> keys_;
};

} // namespace fangkuai
