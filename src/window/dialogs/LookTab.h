#pragma once

#include "window/kit/Context.h"

#include <QWidget>

class QCheckBox;

namespace fangkuai {

namespace Ui {
class LookTab;
}
struct Options;

/// The theme, the aids to sight, and the volumes.
class LookTab : public QWidget {
    Q_OBJECT

public:
    explicit LookTab(const Context& context, QWidget* parent = nullptr);
    ~LookTab() override;

    void restoreDefaults();

private:
    void showOptions();

    Context context_;
    std::unique_ptr<Ui::LookTab> ui_;
    QList<std::pair<QCheckBox*, bool Options::*>> switches_;
};

} // namespace fangkuai
