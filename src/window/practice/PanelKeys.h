#pragma once

#include <QObject>
#include <QWidgetList>

class QKeyEvent;

namespace fangkuai {

/// Lets the keys that a gamepad has work every control of a panel: the arrows go from one to the next, and Enter
/// presses. A control keeps an arrow for as long as it has a use for it.
class PanelKeys : public QObject {
    Q_OBJECT

public:
    /// For the controls that \a panel has now. Tab takes them in the order of their making.
    explicit PanelKeys(QWidget& panel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void moveFocus(QWidget& from, const QKeyEvent& arrow);

    QWidgetList controls_;
};

} // namespace fangkuai
