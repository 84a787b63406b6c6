#pragma once

#include "platform/input/PadButton.h"

#include <QString>

#include <optional>

class QKeyEvent;

namespace fangkuai {

/// A physical key or gamepad button: the same under every layout, with Shift, Caps Lock or Num Lock.
class Key {
public:
    static std::optional<Key> of(const QKeyEvent& event);
    static Key of(PadButton button);
    static std::optional<Key> named(const QString& name);
    /// What scanCode() is for a QKeyEvent::nativeScanCode() of Windows.
    static int scanCodeOfWindows(int native);

    /// For the settings file: what the key is on a US keyboard, such as "A", "Comma", "Num4", "Left" or "PadSouth".
    [[nodiscard]] QString name() const;
    [[nodiscard]] std::optional<PadButton> padButton() const;
    /// The PC scan code of a key that is known by its place.
    [[nodiscard]] std::optional<int> scanCode() const;
    /// Its meaning on a US keyboard; 0 for a gamepad's button.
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
