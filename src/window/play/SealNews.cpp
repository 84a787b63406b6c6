#include "window/play/SealNews.h"

#include "window/kit/Emblem.h"
#include "window/kit/Zoom.h"
#include "window/text/SealTexts.h"

#include <QBoxLayout>
#include <QLabel>

namespace fangkuai {

SealNews::SealNews(Achievements::News news, QWidget* parent)
    : Localized(parent), news_(std::move(news)), words_(new QLabel(this))
{
    constexpr qsizetype mostShown = 3;
    auto* row = new QHBoxLayout(this);
    setGaps(*row, 4);
    row->addStretch();
    const qsizetype count =
        news_.seals.isEmpty() ? (news_.approached && !news_.style ? 1 : 0) : std::min(news_.seals.size(), mostShown);
    while (emblems_.size() < count)
        row->addWidget(emblems_.emplace_back(new Emblem(this)));
    words_->setObjectName("sealNews");
    words_->setTextFormat(Qt::PlainText);
    words_->setForegroundRole(news_.seals.isEmpty() && !news_.style ? QPalette::PlaceholderText : QPalette::Link);
    row->addWidget(words_);
    row->addStretch();
    SealNews::retranslate();
    if (!hasNews())
        hide();
}

void SealNews::stamp(std::chrono::milliseconds delay)
{
    for (Emblem* emblem : news_.seals.isEmpty() ? QList<Emblem*>() : emblems_)
        emblem->stamp(std::exchange(delay, delay + std::chrono::milliseconds(250)));
}

void SealNews::setSealSize(int pixels)
{
    for (Emblem* emblem : std::as_const(emblems_))
        emblem->setFixedSize(pixels, pixels);
}

void SealNews::retranslate()
{
    for (qsizetype index = 0; index < emblems_.size(); ++index) {
        const bool isEarned = !news_.seals.isEmpty();
        emblems_[index]->setSeal((isEarned ? news_.seals[index] : news_.approached.value()).inscription(), isEarned);
    }
    words_->setText(words());
}

QString SealNews::words() const
{
    QStringList lines;
    if (!news_.seals.isEmpty())
        lines.append(tr("%n new seal(s) in your album!", nullptr, static_cast<int>(news_.seals.size())));
    if (news_.style)
        lines.append(tr("New blocks in your album: %1").arg(SealTexts::style(*news_.style)));
    else if (news_.seals.size() == 1)
        lines.append(SealTexts::task(news_.seals.front()));
    if (lines.isEmpty() && news_.approached)
        lines = {tr("For your album: %1").arg(SealTexts::task(*news_.approached)),
                 SealTexts::progress(*news_.approached, news_.figure)};
    return lines.join('\n');
}

} // namespace fangkuai

#include "moc_SealNews.cpp"
