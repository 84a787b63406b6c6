#include "window/pages/Card.h"

#include "view/Boxes.h"
#include "view/Theme.h"

#include <QKeyEvent>
#include <QLayout>
#include <QPainter>
#include <QPushButton>

namespace fangkuai {

void Card::adoptPanel(QWidget* panel)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // It makes do with the room of the game.
    panel_ = panel;
    panel->installEventFilter(this);
    for (QWidget* child : panel->findChildren<QWidget*>()) {
        if (child->focusPolicy() != Qt::NoFocus) {
            controls_.append(child);
            child->installEventFilter(this);
        }
    }
}

void Card::refit()
{
    for (const Fit fit : {Fit::Roomy, Fit::Low}) {
        arrange(fit);
        QLayout* column = panel_->layout();
        column->setContentsMargins(fit == Fit::Roomy ? QMargins(24, 20, 24, 22) : QMargins(20, 8, 20, 10));
        column->invalidate();
        const int needed = std::max(column->heightForWidth(panel_->minimumWidth()), column->minimumSize().height());
        if (needed <= (rect() - layout()->contentsMargins()).height())
            break;
    }
}

void Card::resizeEvent(QResizeEvent* event)
{
    refit();
    Page::resizeEvent(event);
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), withAlpha(palette().color(QPalette::Shadow), 0.6));
    paintBox(painter, panel_->geometry(), palette().color(QPalette::Base), palette().color(QPalette::Mid),
             2 * cornerRadius);
}

bool Card::eventFilter(QObject* watched, QEvent* event)
{
    auto* button = qobject_cast<QPushButton*>(watched);
    switch (event->type()) {
    case QEvent::Resize:
        update();
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        if (button != nullptr)
            button->setDefault(event->type() == QEvent::FocusIn);
        break;
    case QEvent::KeyPress:
        return watched != panel_ && filterKey(*qobject_cast<QWidget*>(watched), *static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        event->ignore();
        return button != nullptr;
    default:
        break;
    }
    return false;
}

bool Card::filterKey(QWidget& control, QKeyEvent& key)
{
    auto* button = qobject_cast<QPushButton*>(&control);
    const int code = key.key();
    const bool isEnter = code == Qt::Key_Return || code == Qt::Key_Enter;
    if (code == Qt::Key_Up || code == Qt::Key_Down || code == Qt::Key_Backtab || code == Qt::Key_Tab) {
        // A soft drop that is still held must not walk the focus to Quit.
        if (!key.isAutoRepeat())
            moveFocus(control, code == Qt::Key_Up || code == Qt::Key_Backtab ? -1 : 1);
    } else if (button == nullptr) {
        return isEnter && key.isAutoRepeat();
    } else if (isEnter || code == Qt::Key_Space) {
        if (!key.isAutoRepeat())
            button->click();
    } else {
        const qsizetype index = controls_.indexOf(&control);
        const int step = code == Qt::Key_Left ? -1 : (code == Qt::Key_Right ? 1 : 0);
        if (const QWidget* beside = controls_.value(index + step);
            step != 0 && beside && beside->isVisible() && beside->y() == control.y())
            moveFocus(control, step);
        key.ignore();
    }
    return true;
}

void Card::moveFocus(QWidget& from, int step)
{
    qsizetype index = controls_.indexOf(&from);
    do {
        index = (index + step + controls_.size()) % controls_.size();
    } while (!controls_[index]->isVisibleTo(this));
    controls_[index]->setFocus(Qt::TabFocusReason);
}

} // namespace fangkuai
