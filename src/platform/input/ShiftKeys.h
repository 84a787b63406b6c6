#pragma once

#include "platform/input/KeyMessage.h"

#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace fangkuai {

/// Makes two ordinary keys of the Shifts of Windows. Left alone:
///
/// - both have one virtual key, so Qt takes the second for a repeat of the first;
/// - of two that are held, the first to go up sends no message;
/// - with Num Lock on, Shift seems to go up for as long as a key of the keypad is down.
class ShiftKeys {
public:
    static constexpr quint32 eitherShift = 0x10;
    static constexpr quint32 leftShift = 0xa0;
    static constexpr quint32 rightShift = 0xa1;

    /// What Qt should get for \a message, which is of eitherShift; nothing if no key moved.
    /// \a next is the key message that waits behind it.
    std::optional<KeyMessage> translate(KeyMessage message, std::optional<KeyMessage> next, bool numLock);
    /// The releases that Windows owes, given whether it has leftShift or rightShift down.
    std::vector<KeyMessage> takeMissingReleases(const std::function<bool(quint32)>& isDown);
    /// For when the keyboard goes elsewhere.
    std::vector<KeyMessage> takeAllReleases();
    /// Only then can a release go missing.
    [[nodiscard]] bool areBothDown() const;

private:
    enum class State : std::uint8_t { Up, Down, HiddenByKeypad };
    struct Shift {
        quint32 virtualKey;
        /// Of the press, since an input method may change it.
        quint32 scanCode = 0;
        State state = State::Up;
    };

    std::vector<KeyMessage> release(const std::function<bool(const Shift&)>& hasGoneUp);

    std::array<Shift, 2> shifts_{{{leftShift}, {rightShift}}};
};

} // namespace fangkuai
