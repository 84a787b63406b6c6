#include "window/kit/VariationStepper.h"

#include "window/text/CoachTexts.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace fangkuai {

VariationStepper::VariationStepper(QWidget* parent)
    : Localized(parent),
      back_(new QPushButton(QStringLiteral("‹"), this)),
      counter_(new QLabel(this)),
      forward_(new QPushButton(QStringLiteral("›"), this)),
      description_(new QLabel(this))
{
    description_->setObjectName("stepWords");
    for (QPushButton* button : {back_, forward_}) {
        button->setProperty("role", "small");
        button->setFocusPolicy(Qt::TabFocus);
    }
    counter_->setAlignment(Qt::AlignCenter);
    description_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    description_->setTextFormat(Qt::PlainText);
    description_->setWordWrap(true);

    // The description comes last, so that the buttons stay under the pointer however long it is.
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(back_, 0, 0);
    grid->addWidget(counter_, 0, 1);
    grid->addWidget(forward_, 0, 2);
    grid->addWidget(description_, 1, 0, 1, 3);
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, 1);
    grid->setRowStretch(1, 1);

    connect(back_, &QPushButton::clicked, this, [this] { step(-1); });
    connect(forward_, &QPushButton::clicked, this, [this] { step(1); });
    VariationStepper::retranslate();
}

void VariationStepper::setVariation(coach::Variation variation)
{
    variation_ = std::move(variation);
    index_ = 0;
    showStep();
}

void VariationStepper::step(int delta)
{
    const int index = std::max(0, std::min(index_ + delta, static_cast<int>(variation_.size()) - 1));
    if (std::exchange(index_, index) == index)
        return;
    showStep();
    emit indexChanged(index);
}

void VariationStepper::retranslate()
{
    back_->setAccessibleName(tr("Previous step"));
    back_->setToolTip(tr("Previous step (←)"));
    forward_->setAccessibleName(tr("Next step"));
    forward_->setToolTip(tr("Next step (→)"));
    showStep();
}

void VariationStepper::showStep()
{
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    back_->setEnabled(index_ > 0);
    forward_->setEnabled(index_ + 1 < std::ssize(variation_));
    // When the focused button is disabled Qt moves the focus on, and one more Enter would press an unrelated button.
    if (hadFocus && back_->isEnabled() != forward_->isEnabled())
        (back_->isEnabled() ? back_ : forward_)->setFocus();
    counter_->setText(variation_.empty() ? QString() : tr("%1 of %2").arg(index_ + 1).arg(variation_.size()));
    // The advice above the stepper has already said what the first piece does, so only its keys are given.
    const auto describe = index_ == 0 ? CoachTexts::keys : CoachTexts::step;
    description_->setText(variation_.empty() ? QString() : describe(variation_[index_]));
}

} // namespace fangkuai

#include "moc_VariationStepper.cpp"
