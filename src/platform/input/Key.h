#pragma once

#include "platform/input/PadButton.h"

#include <QString>

#include <optional>

class QKeyEvent;

namespace fangkuai {

/// Identifies a physical key or a gamepad button, whatever the layout and the state of Shift, Caps Lock and Num Lock.
class Key {
public:
    static std::optional<Key> of(const QKeyEvent& event);
    static Key of(PadButton button);
    static std::optional<Key> named(const QString& name);
    /// Converts a QKeyEvent::nativeScanCode() from Windows into the numbering of scanCode().
    static int scanCodeOfWindows(int native);

    /// Returns the name for the settings file, by the US layout: "A", "Comma", "Num4", "Left" or "PadSouth", say.
    [[nodiscard]] QString name() const;
    [[nodiscard]] std::optional<PadButton> padButton() const;
    /// Returns the PC scan code, or none for a key that is not identified by its place on the keyboard.
    [[nodiscard]] std::optional<int> scanCode() const;
    /// Returns what the key means on a US keyboard, or 0 for a gamepad's button.
    [[nodiscard]] Qt::Key usKey() const;
    [[nodiscard]] bool isOnKeypad() const;

    friend bool operator==(Key, Key) = default;

private:
    enum class Kind : std::uint8_t { Place, Meaning, Pad };

    Key(Kind kind, int code) : kind_(kind), code_(code) {}
    static std::optional<Key> withMeaning(int meaning, bool keypad);

    Kind kind_;
    int code_;
};

} // namespace fangkuai
