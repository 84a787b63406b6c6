#pragma once

#include "window/kit/Context.h"
#include "window/kit/PanelPage.h"

namespace fangkuai {

/// Holds the tabs of settings, and How to play. It saves each change at once, and restores defaults tab by tab.
class SettingsPage : public PanelPage {
    Q_OBJECT

public:
    explicit SettingsPage(const Context& context, QWidget* parent = nullptr);

protected:
    QWidget* createPanel(QWidget* parent) override;

private:
    [[nodiscard]] static QString restoreText();
    /// Returns a panel with \a tab above the button that restores its defaults.
    template <class Tab>
    QWidget* withRestoreButton(Tab* tab, QWidget* parent);

    Context context_;
};

} // namespace fangkuai
