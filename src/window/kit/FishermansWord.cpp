#include "window/kit/FishermansWord.h"

#include "window/board/Fisherman.h"
#include "window/kit/Appearance.h"
#include "window/kit/Zoom.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace fangkuai {

namespace {

constexpr int fishermansFace = 44;

} // namespace

FishermansWord::FishermansWord(const Appearance& appearance, QWidget* parent)
    : QWidget(parent), appearance_(appearance), sentence_(new QLabel(this))
{
    sentence_->setObjectName("sentence");
    sentence_->setTextFormat(Qt::PlainText);
    sentence_->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->addWidget(sentence_);
    makeRoomForFace();
    connect(&appearance, &Appearance::changed, this, &FishermansWord::makeRoomForFace);
}

void FishermansWord::say(const QString& sentence)
{
    sentence_->setText(sentence);
    makeRoomForFace();
}

void FishermansWord::makeRoomForFace()
{
    setGaps(*layout(), 0, {appearance_.theme().isGlazed() ? fishermansFace + 8 : 0, 0, 0, 0});
    sentence_->setMinimumHeight(zoomed(this, fishermansFace));
}

void FishermansWord::paintEvent(QPaintEvent* /*event*/)
{
    if (!appearance_.theme().isGlazed())
        return;
    QPainter painter(this);
    const qreal side = std::min(height(), zoomed(this, fishermansFace));
    paintFisherman(painter, {0, (height() - side) / 2, side, side});
}

} // namespace fangkuai

#include "moc_FishermansWord.cpp"
