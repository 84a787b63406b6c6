#include "window/kit/ScreenFit.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWidget>
#include <QWindow>

#include <algorithm>

namespace fangkuai {
namespace {

QMargins frameOf(const QWidget& window)
{
    // The system reports the frame only once the window has been shown.
    constexpr QMargins usual(2, 32, 2, 6);
    const QMargins known = window.isVisible() ? window.windowHandle()->frameMargins() : QMargins();
    return known.isNull() ? usual : known;
}

} // namespace

void fitToScreen(QWidget& window)
{
    if (window.isMaximized() || window.isFullScreen())
        return;
    const QScreen* under = QGuiApplication::screenAt(window.geometry().center());
    const bool isPlaced = window.isVisible() || window.testAttribute(Qt::WA_Moved);
    const QRect room = (under != nullptr && isPlaced ? under : window.screen())->availableGeometry() - frameOf(window);

    QRect fitted(window.geometry().topLeft(), window.size().boundedTo(room.size()).expandedTo(window.minimumSize()));
    // The top left corner is moved last, so that the title bar is within reach even if the window is still too large.
    fitted.moveBottomRight({std::min(fitted.right(), room.right()), std::min(fitted.bottom(), room.bottom())});
    fitted.moveTopLeft({std::max(fitted.left(), room.left()), std::max(fitted.top(), room.top())});
    if (!isPlaced)
        window.resize(fitted.size());
    else if (fitted != window.geometry())
        window.setGeometry(fitted);
}

} // namespace fangkuai
