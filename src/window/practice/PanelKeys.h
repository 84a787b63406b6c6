#pragma once

#include <QObject>
#include <QWidgetList>

class QKeyEvent;

namespace fangkuai {

/// Makes every control of a panel usable with the keys that a gamepad sends. The arrows move the focus unless the
/// focused control can use them itself, and Enter presses a button.
class PanelKeys : public QObject {
    Q_OBJECT

public:
    /// Handles the controls that \a panel has now, and sets their tab order to the order of their creation.
    explicit PanelKeys(QWidget& panel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void moveFocus(QWidget& from, const QKeyEvent& arrow);

    QWidgetList controls_;
};

} // namespace fangkuai
