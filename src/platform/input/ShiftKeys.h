#pragma once

#include "platform/input/KeyMessage.h"

#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace fangkuai {

/// Makes the two Shift keys behave like ordinary keys on Windows. Without this class:
///
/// - both have one virtual key, so Qt takes the second for a repeat of the first;
/// - of two that are held, the first to go up sends no message;
/// - with Num Lock on, Shift seems to go up for as long as a key of the keypad is down.
class ShiftKeys {
public:
    static constexpr quint32 eitherShift = 0x10;
    static constexpr quint32 leftShift = 0xa0;
    static constexpr quint32 rightShift = 0xa1;

    /// Returns the message that Qt should get in place of \a message, whose key is eitherShift, or none if no key
    /// really moved. \a next is the key message that waits behind it.
    std::optional<KeyMessage> translate(KeyMessage message, std::optional<KeyMessage> next, bool numLock);
    /// Returns the releases that Windows never sent. \a isDown tells whether leftShift or rightShift is down now.
    std::vector<KeyMessage> takeMissingReleases(const std::function<bool(quint32)>& isDown);
    /// Returns a release for each Shift that is down. Call it when the window loses the keyboard.
    std::vector<KeyMessage> takeAllReleases();
    /// A release can go missing only while both are down.
    [[nodiscard]] bool areBothDown() const;

private:
    enum class State : std::uint8_t { Up, Down, HiddenByKeypad };
    struct Shift {
        quint32 virtualKey;
        /// The scan code is kept from the press, since an input method may change it before the release.
        quint32 scanCode = 0;
        State state = State::Up;
    };

    std::vector<KeyMessage> release(const std::function<bool(const Shift&)>& hasGoneUp);

    std::array<Shift, 2> shifts_{{{leftShift}, {rightShift}}};
};

} // namespace fangkuai
