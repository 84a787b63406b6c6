#include "window/learn/TrainingPanel.h"

#include "platform/input/KeyLabels.h"
#include "play/training/TrainingInput.h"
#include "window/kit/Arrows.h"
#include "window/kit/Zoom.h"
#include "window/learn/KeyPad.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QPushButton>

namespace fangkuai {

TrainingPanel::TrainingPanel(TrainingInput& input, QWidget* parent) : Localized(parent), input_(input)
{
}

void TrainingPanel::connectControls(KeyPad& keyPad)
{
    keyPad_ = &keyPad;
    connect(keyPad_, &KeyPad::changed, &input_, &TrainingInput::change);
    connect(keyPad_, &KeyPad::changed, this, &TrainingPanel::used);
    connect(&input_, &TrainingInput::usedKeysChanged, this, [this] { keyPad_->setUsedKeys(input_.usedKeys()); });
    for (QPushButton* button : findChildren<QPushButton*>()) {
        connect(button, &QPushButton::clicked, this, &TrainingPanel::used);
        button->installEventFilter(this);
    }
}

void TrainingPanel::readKeys()
{
    const KeyLabels labels;
    for (const Control control : controlsOf(input_.scheme()))
        keys_[control] = labels.of(input_.router().bindings().keys({input_.scheme(), control})).value(0);
    keyPad_->nameKeys(keys_);
}

QString TrainingPanel::withKey(const QString& label, Control control) const
{
    const QString key = keyFor(control).replace('&', "&&");
    return key.isEmpty() ? label : tr("%1 (%2)", "a button and its key").arg(label, key);
}

void TrainingPanel::setLow(bool low)
{
    keyPad_->setLow(low);
    setGaps(*layout(), low ? 4 : 10, low ? QMargins(10, 4, 10, 8) : QMargins(16, 10, 16, 16));
    for (QPushButton* button : findChildren<QPushButton*>(Qt::FindDirectChildrenOnly)) {
        if (button->property("role") != "quiet")
            setRole(*button, low ? "small" : "");
    }
}

void TrainingPanel::takeKeyboard()
{
    (leadingButton() != nullptr ? leadingButton() : firstButton())->setFocus(Qt::TabFocusReason);
}

void TrainingPanel::proceedInPlace()
{
    if (leadingButton() != nullptr && leadingButton() != nextButton())
        leadingButton()->click();
}

bool TrainingPanel::eventFilter(QObject* watched, QEvent* event)
{
    // The second half of a double click would skip the exercise that the first half has opened.
    if (event->type() == QEvent::MouseButtonDblClick)
        return watched == nextButton();
    if (event->type() != QEvent::KeyPress)
        return false;
    auto* button = qobject_cast<QPushButton*>(watched);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (isEnter(key) && !key.isAutoRepeat())
        button->click();
    if (!isArrow(key))
        return isEnter(key);
    QWidgetList enabled;
    for (QPushButton* each : findChildren<QPushButton*>()) {
        if (each->isEnabled() && each->focusPolicy() != Qt::NoFocus)
            enabled.append(each);
    }
    if (QWidget* next = neighbourOf(*button, key, enabled))
        next->setFocus(Qt::TabFocusReason);
    return true;
}

} // namespace fangkuai

#include "moc_TrainingPanel.cpp"
