#include "platform/desktop/SystemShortcuts.h"

#include <qt_windows.h>

namespace fangkuai {
namespace {

static_assert(SKF_HOTKEYACTIVE == FKF_HOTKEYACTIVE && SKF_STICKYKEYSON == FKF_FILTERKEYSON);

template <class Settings, UINT getAction, UINT setAction>
class AccessibilityShortcut final : public SystemShortcut {
public:
    [[nodiscard]] bool isEnabled() const override { return (current().dwFlags & SKF_HOTKEYACTIVE) != 0; }
    [[nodiscard]] bool isAidInUse() const override { return (current().dwFlags & SKF_STICKYKEYSON) != 0; }

    void setEnabled(bool enabled) override
    {
        Settings settings = current();
        settings.dwFlags = enabled ? settings.dwFlags | SKF_HOTKEYACTIVE : settings.dwFlags & ~SKF_HOTKEYACTIVE;
        // SPIF_UPDATEINIFILE is left out, so that the user's profile is never written.
        SystemParametersInfoW(setAction, sizeof settings, &settings, 0);
    }

private:
    static Settings current()
    {
        Settings settings{};
        settings.cbSize = sizeof settings;
        SystemParametersInfoW(getAction, sizeof settings, &settings, 0);
        return settings;
    }
};

} // namespace

SystemShortcuts systemShortcuts()
{
    SystemShortcuts shortcuts;
    shortcuts.push_back(std::make_unique<AccessibilityShortcut<STICKYKEYS, SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS>>());
    shortcuts.push_back(std::make_unique<AccessibilityShortcut<FILTERKEYS, SPI_GETFILTERKEYS, SPI_SETFILTERKEYS>>());
    return shortcuts;
}

} // namespace fangkuai
