#include "platform/input/ShiftKeys.h"

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

constexpr quint32 rightShiftScanCode = 0x36;

/// Whether \a message is a keypad key acting as an arrow, Home or the like. With Num Lock on, that takes Shift.
bool isKeypadMovingTheCursor(KeyMessage message)
{
    // These are Clear (the keypad's 5), Page Up through Down, Insert and Delete.
    constexpr std::array<quint32, 11> cursorKeys{0x0c, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x28, 0x2d, 0x2e};
    return message.down && (message.scanCode & KeyMessage::extendedBit) == 0
        && std::ranges::find(cursorKeys, message.virtualKey) != cursorKeys.end();
}

} // namespace

std::optional<KeyMessage> ShiftKeys::translate(KeyMessage message, std::optional<KeyMessage> next, bool numLock)
{
    const bool isRight = (message.scanCode & ~KeyMessage::extendedBit) == rightShiftScanCode;
    Shift& shift = isRight ? shifts_.back() : shifts_.front();
    if (shift.state == State::Up)
        shift.scanCode = message.scanCode;
    if (!message.down && numLock && next && isKeypadMovingTheCursor(*next)) {
        shift.state = State::HiddenByKeypad;
        return std::nullopt;
    }

    const State before = std::exchange(shift.state, message.down ? State::Down : State::Up);
    if (message.down && before != State::Up)
        return std::nullopt;
    return KeyMessage{shift.virtualKey, shift.scanCode, message.down};
}

std::vector<KeyMessage> ShiftKeys::takeMissingReleases(const std::function<bool(quint32)>& isDown)
{
    return release([&](const Shift& shift) { return shift.state == State::Down && !isDown(shift.virtualKey); });
}

std::vector<KeyMessage> ShiftKeys::takeAllReleases()
{
    return release([](const Shift& shift) { return shift.state != State::Up; });
}

bool ShiftKeys::areBothDown() const
{
    return std::ranges::all_of(shifts_, [](const Shift& shift) { return shift.state == State::Down; });
}

std::vector<KeyMessage> ShiftKeys::release(const std::function<bool(const Shift&)>& hasGoneUp)
{
    std::vector<KeyMessage> releases;
    for (Shift& shift : shifts_) {
        if (hasGoneUp(shift)) {
            shift.state = State::Up;
            releases.push_back({shift.virtualKey, shift.scanCode, false});
        }
    }
    return releases;
}

} // namespace fangkuai
