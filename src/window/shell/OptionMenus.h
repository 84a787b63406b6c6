#pragma once

#include <QObject>

#include <functional>

class QAction;

namespace fangkuai {

namespace Ui {
class MainWindow;
}
class Preferences;
class Services;

/// Keeps the View and Language menus in step with the options of whoever is playing.
class OptionMenus : public QObject {
public:
    OptionMenus(Services& services, const Ui::MainWindow& ui);

    void retranslate();

private:
    [[nodiscard]] Preferences& preferences() const;
    void connectSwitches();
    void connectThemes();
    void connectLanguages();
    /// Keeps \a action checked exactly while \a isOn returns true.
    void syncChecked(QAction* action, const std::function<bool()>& isOn);

    Services& services_;
    const Ui::MainWindow& ui_;
};

} // namespace fangkuai
