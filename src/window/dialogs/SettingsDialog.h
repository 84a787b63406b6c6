#pragma once

#include "window/kit/Context.h"

#include <QDialog>

namespace fangkuai {

/// `SettingsDialog` holds the tabs of settings. It saves each change at once, and restores defaults tab by tab.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(const Context& context, QWidget* parent = nullptr);
};

} // namespace fangkuai
