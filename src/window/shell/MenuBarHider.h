#pragma once

#include <QObject>

class QMainWindow;

namespace fangkuai {

/// Hides the menu bar in full screen, until the player presses Alt or moves the pointer to the top edge.
class MenuBarHider : public QObject {
    Q_OBJECT

public:
    explicit MenuBarHider(QMainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watchWindow(const QEvent& event);
    void watchInput(const QEvent& event);
    void refreshLater();
    void refresh();

    QMainWindow& window_;
    bool altIsDown_ = false;
    bool pointerIsAtTop_ = false;
};

} // namespace fangkuai
