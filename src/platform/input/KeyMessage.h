#pragma once

#include <QtGlobal>

namespace fangkuai {

/// Describes a Windows key message in terms that any platform can compile and test.
struct KeyMessage {
    /// This bit is set in the scan code of a key such as an arrow, but not in that of its twin on the keypad.
    static constexpr quint32 extendedBit = 0x100;

    quint32 virtualKey = 0;
    /// The value is the same as in QKeyEvent::nativeScanCode().
    quint32 scanCode = 0;
    bool down = false;

    friend bool operator==(KeyMessage, KeyMessage) = default;
};

} // namespace fangkuai
