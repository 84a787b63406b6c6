#include "window/home/NextStepButton.h"

#include "window/board/Boxes.h"
#include "window/board/Pictures.h"
#include "window/board/Typeface.h"
#include "window/kit/Appearance.h"
#include "window/kit/CardFace.h"
#include "window/kit/Zoom.h"

#include <QPainter>

namespace fangkuai {

NextStepButton::NextStepButton(const Appearance& appearance, QWidget* parent)
    : QAbstractButton(parent), appearance_(appearance)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void NextStepButton::setStep(const NextStep& step)
{
    if (std::exchange(step_, step) == step)
        return;
    setText(step.title);
    setAccessibleDescription(step.detail);
    update();
}

void NextStepButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = appearance_.theme();
    QPainter painter(this);
    const int ring = zoomed(this, 5);
    const QRect face = rect() - QMargins(ring, ring, ring, ring);
    const qreal radius = face.height() / 5.0;
    if (hasFocus())
        paintLargeBox(painter, rect(), withAlpha(theme.card, 0.7), theme.accent, radius + ring, zoomed(this, 2));
    const qreal shade = isDown() ? 0.16 : (underMouse() ? 0.08 : 0);
    paintLargeBox(painter, face, mixed(theme.accent, theme.well, shade), Qt::transparent, radius, 0);

    const int margin = face.height() / 7;
    const int side = face.height() - 2 * margin;
    const QRect picture(face.left() + margin, face.top() + margin, side, side);
    paintBox(painter, picture, theme.card, Qt::transparent, radius * 0.6);
    paintMosaic(painter, picture - QMargins(1, 1, 1, 1) * (side / 8), QString::fromLatin1(step_.picture).split(' '),
                theme);

    const int disc = side * 3 / 5;
    const QRect sign(face.right() - 3 * margin / 2 - disc, face.center().y() - disc / 2, disc, disc);
    paintStartSign(painter, sign, theme.onAccent, theme.accent);

    const QFont titleFont = brushed(scaled(font(), 2.05));
    const int titleHeight = QFontMetrics(titleFont).height();
    const int detailHeight = step_.detail.isEmpty() ? 0 : fontMetrics().height();
    const int left = picture.right() + 3 * margin / 2;
    const QRect title(left, (height() - titleHeight - detailHeight) / 2, sign.left() - margin - left, titleHeight);
    paintLine(painter, title, step_.title, titleFont, theme.onAccent);
    paintLine(painter, {left, title.bottom() + 1, title.width(), detailHeight}, step_.detail, font(), theme.onAccent);
}

} // namespace fangkuai

#include "moc_NextStepButton.cpp"
