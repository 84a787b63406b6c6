#include "window/kit/Card.h"

#include "window/board/Boxes.h"
#include "window/board/Theme.h"
#include "window/kit/Arrows.h"
#include "window/kit/Sheet.h"
#include "window/kit/Zoom.h"

#include <QKeyEvent>
#include <QLayout>
#include <QPainter>
#include <QPushButton>

namespace fangkuai {

void Card::adoptPanel(QWidget* panel)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // A card never enlarges the page that it covers.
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
    ensurePolished();
    for (const Fit fit : {Fit::Roomy, Fit::Low}) {
        QLayout* sections = panel_->layout();
        setGaps(*sections, fit == Fit::Roomy ? 14 : 10,
                fit == Fit::Roomy ? QMargins(26, 20, 26, 22) : QMargins(18, 10, 18, 12));
        arrange(fit);
        for (QLayout* each : panel_->findChildren<QLayout*>())
            each->invalidate();
        const int needed = std::max(sections->heightForWidth(panel_->minimumWidth()), sections->minimumSize().height());
        if (needed <= (rect() - layout()->contentsMargins()).height())
            break;
    }
}

void Card::changeEvent(QEvent* event)
{
    // The refit is queued, so that the new font has reached every child by then.
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &Card::refit, Qt::QueuedConnection);
    Page::changeEvent(event);
}

void Card::resizeEvent(QResizeEvent* event)
{
    refit();
    Page::resizeEvent(event);
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const qreal radius = zoomed(this, 1.5 * cornerRadius);
    for (int spread = 2; spread <= 14; spread += 2) {
        const int reach = zoomed(this, spread);
        paintLargeBox(painter, (panel_->geometry() + QMargins(1, 1, 1, 1) * reach).translated(0, reach / 2),
                      withAlpha(palette().color(QPalette::Shadow), 0.035), Qt::transparent, radius + reach, 0);
    }
    paintSheet(painter, panel_->geometry(), *panel_);
}

bool Card::eventFilter(QObject* watched, QEvent* event)
{
    auto* button = qobject_cast<QPushButton*>(watched);
    switch (event->type()) {
    case QEvent::Move:
    case QEvent::Resize:
        update();
        break;
    case QEvent::FocusIn:
        // The accent follows the focus, and rests on the main button while the player types.
        for (QPushButton* each : panel_->findChildren<QPushButton*>())
            each->setDefault(button != nullptr ? each == button : each->property("role") == "main");
        break;
    case QEvent::FocusOut:
        if (button != nullptr && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
            button->setDefault(false);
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
    if (code == Qt::Key_Up || code == Qt::Key_Down || code == Qt::Key_Backtab || code == Qt::Key_Tab) {
        // A soft drop key that is still held must not move the focus down to Quit.
        if (!key.isAutoRepeat())
            moveFocus(control, key);
    } else if (button == nullptr) {
        return isEnter(key) && key.isAutoRepeat();
    } else if (isEnter(key) || code == Qt::Key_Space) {
        if (!key.isAutoRepeat() && (isEnter(key) || takesSpace()))
            button->click();
    } else {
        if (isArrow(key))
            moveFocus(control, key);
        key.ignore();
    }
    return true;
}

void Card::moveFocus(QWidget& from, const QKeyEvent& key)
{
    QWidget* next = nullptr;
    if (isArrow(key)) {
        // Arrows stop at the edge. They are game keys, and a stray turn and drop must not wrap round and press Quit.
        next = neighbourOf(from, key, controls_);
    } else {
        const int step = key.key() == Qt::Key_Backtab ? -1 : 1;
        qsizetype index = controls_.indexOf(&from);
        do {
            index = (index + step + controls_.size()) % controls_.size();
        } while (!controls_[index]->isVisibleTo(this));
        next = controls_[index];
    }
    if (next != nullptr)
        next->setFocus(Qt::TabFocusReason);
}

} // namespace fangkuai

#include "moc_Card.cpp"
