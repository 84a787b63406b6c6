#pragma once

#include "window/kit/Context.h"

#include <QDialog>

namespace fangkuai {

/// Every change is applied and saved at once. Restore defaults acts on the tab that is shown.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(const Context& context, QWidget* parent = nullptr);
};

} // namespace fangkuai
