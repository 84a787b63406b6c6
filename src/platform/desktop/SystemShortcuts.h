#pragma once

#include <memory>
#include <vector>

namespace fangkuai {

/// Controls a shortcut by which the system offers an accessibility aid, such as five taps of Shift for Sticky Keys.
class SystemShortcut {
public:
    virtual ~SystemShortcut() = default;

    [[nodiscard]] virtual bool isEnabled() const = 0;
    [[nodiscard]] virtual bool isAidInUse() const = 0;
    /// The change never outlasts this login.
    virtual void setEnabled(bool enabled) = 0;
};

using SystemShortcuts = std::vector<std::unique_ptr<SystemShortcut>>;

/// Returns the shortcuts that playing could set off: Sticky Keys and Filter Keys on Windows, and none elsewhere.
SystemShortcuts systemShortcuts();

} // namespace fangkuai
