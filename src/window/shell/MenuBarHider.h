#pragma once

#include <QObject>

class QMainWindow;

namespace fangkuai {

/// Keeps the menu bar away in full screen, until Alt or the pointer at the top edge calls it.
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
    bool pointerIsThere_ = false;
};

} // namespace fangkuai
