#include "window/practice/PanelKeys.h"

#include "window/kit/Arrows.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>

namespace fangkuai {
namespace {

bool handlesArrow(const QWidget& control, const QKeyEvent& arrow)
{
    const bool isBackward = arrow.key() == Qt::Key_Left || arrow.key() == Qt::Key_Up;
    const auto canGoOn = [isBackward](qsizetype place, qsizetype last) {
        return isBackward ? place > 0 : place < last;
    };
    if (const auto* field = qobject_cast<const QLineEdit*>(&control)) {
        return isHorizontalArrow(arrow)
            && (field->hasSelectedText() || canGoOn(field->cursorPosition(), field->text().size()));
    }
    if (isHorizontalArrow(arrow))
        return qobject_cast<const QAbstractSlider*>(&control) != nullptr;
    if (const auto* list = qobject_cast<const QListWidget*>(&control))
        return canGoOn(list->currentRow(), list->count() - 1);
    const auto* text = qobject_cast<const QAbstractScrollArea*>(&control);
    return text != nullptr && canGoOn(text->verticalScrollBar()->value(), text->verticalScrollBar()->maximum());
}

} // namespace

PanelKeys::PanelKeys(QWidget& panel) : QObject(&panel)
{
    for (QWidget* child : panel.findChildren<QWidget*>()) {
        if (child->focusPolicy() == Qt::NoFocus || child->focusProxy() != nullptr)
            continue;
        if (!controls_.isEmpty())
            QWidget::setTabOrder(controls_.back(), child);
        controls_.append(child);
        child->installEventFilter(this);
    }
}

bool PanelKeys::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const QKeyEvent& key = *static_cast<QKeyEvent*>(event);
    auto* control = static_cast<QWidget*>(watched);
    if (isArrow(key) && !handlesArrow(*control, key)) {
        moveFocus(*control, key);
        return true;
    }
    auto* button = qobject_cast<QAbstractButton*>(control);
    if (button == nullptr || !isEnter(key))
        return false;
    if (!key.isAutoRepeat())
        button->click();
    return true;
}

void PanelKeys::moveFocus(QWidget& from, const QKeyEvent& arrow)
{
    QWidgetList usable = controls_;
    usable.removeIf([](const QWidget* control) { return !control->isEnabled(); });
    QWidget* next = neighbourOf(from, arrow, usable);
    // Left and Right also lead out of a list, because Down would first select each row up to the last.
    if (next == nullptr && isHorizontalArrow(arrow) && qobject_cast<QListWidget*>(&from) != nullptr)
        next = neighbourOf(from, QKeyEvent(QEvent::KeyPress, Qt::Key_Down, Qt::NoModifier), usable);

    // The focus enters a row of exclusive buttons at the checked one.
    const auto* button = qobject_cast<QAbstractButton*>(next);
    if (!isHorizontalArrow(arrow) && button != nullptr && button->group() != nullptr
        && button->group()->checkedButton() != nullptr) {
        next = button->group()->checkedButton();
    }
    if (next != nullptr)
        next->setFocus(Qt::TabFocusReason);
}

} // namespace fangkuai

#include "moc_PanelKeys.cpp"
