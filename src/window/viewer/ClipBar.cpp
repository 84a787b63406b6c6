#include "window/viewer/ClipBar.h"

#include "ui_ClipBar.h"
#include "window/text/Numbers.h"

#include <utility>

namespace fangkuai {

ClipBar::ClipBar(QWidget* parent) : Localized(parent), ui_(std::make_unique<Ui::ClipBar>())
{
    ui_->setupUi(this);
    connect(ui_->start, &QPushButton::clicked, this, &ClipBar::startRequested);
    connect(ui_->end, &QPushButton::clicked, this, &ClipBar::endRequested);
    connect(ui_->save, &QPushButton::clicked, this, &ClipBar::saveRequested);
    refresh();
}

ClipBar::~ClipBar() = default;

void ClipBar::setStretch(const std::optional<Stretch>& stretch)
{
    stretch_ = stretch;
    refresh();
}

void ClipBar::setOffersLine(bool offersLine)
{
    if (std::exchange(offersLine_, offersLine) != offersLine)
        refresh();
}

void ClipBar::retranslate()
{
    ui_->retranslateUi(this);
    refresh();
}

void ClipBar::refresh()
{
    setVisible(stretch_.has_value());
    if (!stretch_)
        return;
    ui_->start->setHidden(offersLine_);
    ui_->end->setHidden(offersLine_);
    ui_->limit->setHidden(offersLine_);
    // The ends are shown without their hundredths, and the length must agree with them.
    using Tenths = std::chrono::duration<qint64, std::deci>;
    const std::chrono::duration<double> length =
        std::chrono::floor<Tenths>(stretch_->end()) - std::chrono::floor<Tenths>(stretch_->start());
    ui_->subject->setText(offersLine_ ? tr("The coach's better line")
                                      : QStringLiteral("%1 – %2").arg(timeText(stretch_->start(), TimeDetail::Tenths),
                                                                      timeText(stretch_->end(), TimeDetail::Tenths)));
    ui_->limit->setText(tr("%L1 s of at most %L2").arg(length.count(), 0, 'f', 1).arg(Stretch::longest.count()));
}

} // namespace fangkuai

#include "moc_ClipBar.cpp"
