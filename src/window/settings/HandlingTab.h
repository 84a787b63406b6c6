#pragma once

#include "play/session/HandlingPreview.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class HandlingTab;
}
class Appearance;
class Clock;
class Preferences;

/// `HandlingTab` sets how held keys act. It has a small game to try that on, which runs only while it has the focus.
class HandlingTab : public QWidget {
    Q_OBJECT

public:
    HandlingTab(Preferences& preferences, const Appearance& appearance, const Clock& clock, QWidget* parent = nullptr);
    ~HandlingTab() override;

    void restoreDefaults();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectPresets();
    [[nodiscard]] Handling chosen() const;
    void showHandling();
    void redraw();

    Preferences& preferences_;
    const Appearance& appearance_;
    std::unique_ptr<Ui::HandlingTab> ui_;
    HandlingPreview preview_;
};

} // namespace fangkuai
