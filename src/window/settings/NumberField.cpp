#include "window/settings/NumberField.h"

#include "ui_NumberField.h"

namespace fangkuai {

NumberField::NumberField(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::NumberField>())
{
    ui_->setupUi(this);
    const auto choose = [this](int value) {
        setValue(value);
        emit valueChosen();
    };
    connect(ui_->number, &QSpinBox::valueChanged, this, choose);
    connect(ui_->slider, &QSlider::valueChanged, this, choose);
    connect(ui_->slider, &QSlider::sliderMoved, this, &NumberField::showNumber);
}

NumberField::~NumberField() = default;

void NumberField::setTitle(const QString& title)
{
    ui_->title->setText(title);
    ui_->number->setAccessibleName(title);
    ui_->slider->setAccessibleName(title);
}

void NumberField::setNote(const QString& note)
{
    ui_->note->setText(note);
}

void NumberField::setSuffix(const QString& suffix)
{
    ui_->number->setSuffix(suffix);
}

void NumberField::setRange(Range<int> range)
{
    const QSignalBlocker blocker(this);
    ui_->number->setRange(range.least, range.most);
    ui_->slider->setRange(range.least, range.most);
    ui_->least->setNum(range.least);
    ui_->most->setNum(range.most);
}

void NumberField::setValue(int value)
{
    const QSignalBlocker blocker(ui_->slider);
    ui_->slider->setValue(value);
    showNumber(value);
}

int NumberField::value() const
{
    return ui_->slider->value();
}

void NumberField::setAside(std::function<QString(int)> asideOf)
{
    asideOf_ = std::move(asideOf);
}

void NumberField::showNumber(int value)
{
    const QSignalBlocker blocker(ui_->number);
    ui_->number->setValue(value);
    ui_->aside->setText(asideOf_ ? asideOf_(value) : QString());
}

} // namespace fangkuai

#include "moc_NumberField.cpp"
