#include "window/learn/KeyPad.h"

#include "window/kit/Zoom.h"
#include "window/learn/KeyCap.h"

#include <QGridLayout>

namespace fangkuai {

KeyPad::KeyPad(QWidget* parent) : QWidget(parent)
{
    using enum Action;
    setGaps(*new QGridLayout(this), 4);
    for (const Action action : {Left, Right, Down, Drop, RotateBack, Rotate, Hold}) {
        auto* cap = caps_.emplace_back(new KeyCap(action, this));
        connect(cap, &KeyCap::pressed, this, [this, action] { emit changed(action, true); });
        connect(cap, &KeyCap::released, this, [this, action] { emit changed(action, false); });
    }
    arrange();
}

void KeyPad::nameKeys(const QMap<Control, QString>& labels)
{
    for (KeyCap* cap : std::as_const(caps_))
        cap->setKey(labels.value(controlOf(cap->action())));
}

void KeyPad::offer(KeySet shown, KeySet taught)
{
    shown_ = shown;
    taught_ = taught;
    arrange();
}

void KeyPad::pointOut(std::optional<Action> action)
{
    using enum KeyCap::Stress;
    for (KeyCap* cap : std::as_const(caps_))
        cap->setStress(cap->action() == action ? PressNow : (taught_.has(cap->action()) ? Taught : None));
}

void KeyPad::setLow(bool low)
{
    if (std::exchange(isLow_, low) != low)
        arrange();
}

void KeyPad::arrange()
{
    auto* grid = qobject_cast<QGridLayout*>(layout());
    const auto isShown = [this](const KeyCap* cap) { return shown_ == KeySet() || shown_.has(cap->action()); };
    const int count = static_cast<int>(std::ranges::count_if(caps_, isShown));
    const int columns = isLow_ || count <= 4 ? count : (count + 1) / 2;
    int place = 0;
    for (KeyCap* cap : std::as_const(caps_)) {
        grid->removeWidget(cap);
        cap->setLow(isLow_);
        cap->setVisible(isShown(cap));
        if (!cap->isHidden()) {
            grid->addWidget(cap, place / columns, place % columns);
            ++place;
        }
    }
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, column < columns ? 1 : 0);
}

} // namespace fangkuai

#include "moc_KeyPad.cpp"
