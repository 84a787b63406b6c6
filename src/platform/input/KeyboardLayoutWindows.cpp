#include "platform/input/KeyboardLayout.h"

#include <qt_windows.h>

#include <array>

namespace fangkuai {

QHash<int, QString> currentKeyboardLayout()
{
    constexpr UINT leaveDeadKeyStateAlone = 1U << 2;
    const std::array<BYTE, 256> noModifiers{};
    QHash<int, QString> layout;
    for (int scanCode = 1; scanCode <= lastTypingScanCode; ++scanCode) {
        std::array<wchar_t, 4> typed{};
        const int length = ToUnicode(MapVirtualKeyW(scanCode, MAPVK_VSC_TO_VK), scanCode, noModifiers.data(),
                                     typed.data(), static_cast<int>(typed.size()), leaveDeadKeyStateAlone);
        // For a dead key the length is -1, and the buffer holds its accent.
        if (length != 0 && typed.front() > L' ')
            layout[scanCode] = QString::fromWCharArray(typed.data(), 1);
    }
    return layout;
}

} // namespace fangkuai
