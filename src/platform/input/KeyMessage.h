#pragma once

#include <QtGlobal>

namespace fangkuai {

/// A key message of Windows, in terms that any platform can compile and test.
struct KeyMessage {
    /// In the scan code of a key such as an arrow, and not in that of its twin on the keypad.
    static constexpr quint32 extendedBit = 0x100;

    quint32 virtualKey = 0;
    /// As in QKeyEvent::nativeScanCode().
    quint32 scanCode = 0;
    bool down = false;

    friend bool operator==(KeyMessage, KeyMessage) = default;
};

} // namespace fangkuai
