#include "window/learn/ShelfCard.h"

#include "window/board/Boxes.h"
#include "window/board/Typeface.h"
#include "window/kit/Appearance.h"
#include "window/kit/CardFace.h"
#include "window/kit/Stars.h"
#include "window/kit/Zoom.h"
#include "window/learn/ShapeView.h"

#include <QPainter>

namespace fangkuai {

ShelfCard::ShelfCard(Content content, const Appearance& appearance, QWidget* parent)
    : QAbstractButton(parent), content_(std::move(content)), appearance_(appearance)
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setText(QString(content_.title).replace('&', "&&")); // A player's own name must make no shortcut.
    QStringList spoken{content_.description, content_.note};
    if (content_.stars)
        spoken.append(Stars::spoken(*content_.stars));
    setAccessibleDescription(spoken.join(' ').trimmed());
}

QFont ShelfCard::titleFont() const
{
    return brushed(scaled(font(), content_.description.isEmpty() ? 1.15 : 1.3));
}

ShelfCard::Geometry ShelfCard::geometryAt(int width) const
{
    const int margin = zoomed(this, 9);
    const int inner = width - 2 * margin;
    int bottom = margin;
    const auto takeRow = [&](int height, int gap) {
        bottom += (bottom > margin ? zoomed(this, gap) : 0) + height;
        return QRect(margin, bottom - height, inner, height);
    };
    const auto heightOf = [inner](const QString& text, const QFont& face) {
        return QFontMetrics(face).boundingRect(0, 0, inner, 0, Qt::TextWordWrap, text).height();
    };
    Geometry rects;
    if (!content_.picture.isEmpty())
        rects.picture = takeRow(std::min(inner * 3 / 5, window()->height() / 5), 0);
    rects.title = takeRow(heightOf(content_.title, titleFont()), 7);
    if (!content_.description.isEmpty())
        rects.description = takeRow(heightOf(content_.description, font()), 3);
    if (content_.stars || !content_.note.isEmpty())
        rects.foot = takeRow(heightOf(content_.stars ? QStringLiteral("*") : content_.note, font()), 4);
    rects.height = bottom + margin;
    return rects;
}

void ShelfCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = appearance_.theme();
    const Geometry rects = geometryAt(width());
    QPainter painter(this);
    paintCardFace(painter, *this, theme);
    if (!rects.picture.isEmpty())
        ShapeView::paint(painter, rects.picture, content_.picture, theme);
    painter.setPen(theme.text);
    painter.drawText(rects.description, Qt::TextWordWrap, content_.description);

    // The note and the stars sit at the very bottom, so that they are level across a row of cards.
    const QRect foot = rects.foot.translated(0, height() - rects.height);
    painter.setPen(content_.isDone ? theme.good : theme.dimText);
    painter.drawText(foot, Qt::TextWordWrap, content_.note);
    if (content_.stars)
        Stars::paint(painter, foot, *content_.stars, palette());
    if (content_.isDone) {
        const int side = zoomed(this, 22);
        paintTick(painter, QRectF(rects.picture.topRight() + QPointF(-1.2, 0.2) * side, QSizeF(side, side)));
    }
    painter.setPen(theme.text);
    painter.setFont(titleFont());
    painter.drawText(rects.title, Qt::TextWordWrap, content_.title);
}

void ShelfCard::paintTick(QPainter& painter, const QRectF& disc) const
{
    const Theme& theme = appearance_.theme();
    paintBox(painter, disc, theme.good, Qt::transparent, disc.width() / 2);
    const auto at = [&disc](qreal x, qreal y) { return disc.topLeft() + QPointF(x, y) * disc.width(); };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(theme.card, disc.width() / 8));
    painter.drawPolyline(QPolygonF({at(0.28, 0.52), at(0.44, 0.68), at(0.72, 0.35)}));
}

} // namespace fangkuai

#include "moc_ShelfCard.cpp"
