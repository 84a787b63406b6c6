#pragma once

#include <QWidget>

namespace fangkuai::bench {

/// Something that a player can do to what is on the screen.
struct Control {
    /// The name has no digits, so that one of many like cards stands for all, in any home.
    QString name;
    std::function<void()> use;
};

/// Returns a control for each button, entry of a button's menu, list, box and slider that can be used in \a top.
QList<Control> controlsIn(QWidget& top);
/// Returns a control for each entry of the menu bar of \a window, except Quit.
QList<Control> menuEntriesOf(const QWidget& window);

} // namespace fangkuai::bench
