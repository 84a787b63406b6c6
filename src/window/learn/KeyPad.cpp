#include "window/learn/KeyPad.h"

#include "window/kit/KeyCap.h"
#include "window/kit/Zoom.h"

#include <QGridLayout>
#include <QPushButton>

namespace fangkuai {

KeyPad::KeyPad(QWidget* parent) : QWidget(parent), keys_(new QWidget(this)), unfold_(new QPushButton(this))
{
    using enum Action;
    auto* column = new QVBoxLayout(this);
    setGaps(*column, 0);
    column->addWidget(keys_);
    column->addWidget(unfold_);
    unfold_->setProperty("role", "quiet");
    unfold_->setFocusPolicy(Qt::TabFocus);
    connect(unfold_, &QPushButton::clicked, this, [this] {
        isKeptOpen_ = true;
        fold();
    });

    setGaps(*new QGridLayout(keys_), 4);
    for (const Action action : {Left, Right, Drop, Down, RotateBack, Rotate, Hold}) {
        auto* cap = caps_.emplace_back(new KeyCap(action, keys_));
        connect(cap, &KeyCap::pressed, this, [this, action] { emit changed(action, true); });
        connect(cap, &KeyCap::released, this, [this, action] { emit changed(action, false); });
    }
    arrange();
    fold();
}

void KeyPad::nameKeys(const QMap<Control, QString>& labels)
{
    unfold_->setText(tr("Show the keys"));
    for (KeyCap* cap : std::as_const(caps_))
        cap->setKey(labels.value(controlOf(cap->action())));
}

void KeyPad::offer(KeySet shown, KeySet taught)
{
    for (KeyCap* cap : std::as_const(caps_))
        cap->setVisible(shown == KeySet() || shown.has(cap->action()));
    taught_ = taught;
    fold();
}

void KeyPad::setUsedKeys(KeySet used)
{
    used_ = used;
    fold();
}

void KeyPad::setAskedFor(bool askedFor)
{
    isAskedFor_ = askedFor;
    fold();
}

void KeyPad::fold()
{
    const bool isFolded = used_ != KeySet() && taught_.without(used_) == KeySet() && !isAskedFor_ && !isKeptOpen_;
    keys_->setHidden(isFolded);
    unfold_->setVisible(isFolded);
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

/// The keys that the course brings in first have the bottom row, which lies right above the panel's buttons.
void KeyPad::arrange()
{
    auto* grid = qobject_cast<QGridLayout*>(keys_->layout());
    const int columns = isLow_ ? static_cast<int>(caps_.size()) : 4;
    for (int place = 0; KeyCap* cap : std::as_const(caps_)) {
        grid->removeWidget(cap);
        cap->setLow(isLow_);
        grid->addWidget(cap, 1 - place / columns, place % columns);
        ++place;
    }
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, column < columns ? 1 : 0);
}

} // namespace fangkuai

#include "moc_KeyPad.cpp"
