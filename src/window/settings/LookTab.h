#pragma once

#include <QWidget>

class QButtonGroup;
class QCheckBox;

namespace fangkuai {

namespace Ui {
class LookTab;
}
class Appearance;
class Preferences;
struct Options;

/// `LookTab` sets the theme, the visual aids and the volumes.
class LookTab : public QWidget {
    Q_OBJECT

public:
    LookTab(Preferences& preferences, const Appearance& appearance, QWidget* parent = nullptr);
    ~LookTab() override;

    void restoreDefaults();

private:
    void addThemes();
    void showOptions();

    Preferences& preferences_;
    const Appearance& appearance_;
    std::unique_ptr<Ui::LookTab> ui_;
    QButtonGroup* themes_;
    QList<std::pair<QCheckBox*, bool Options::*>> switches_;
};

} // namespace fangkuai
