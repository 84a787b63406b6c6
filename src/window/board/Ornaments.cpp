#include "window/board/Ornaments.h"

#include "window/board/Boxes.h"
#include "window/board/Lantern.h"

#include <QPainter>
#include <QPainterPath>
#include <cmath>

namespace fangkuai {

namespace {

/// Paints the nested squares of the character 回.
void paintFret(QPainter& painter, const QRectF& face)
{
    const qreal unit = face.width();
    paintBox(painter, face - std::round(unit * 0.26) * QMarginsF(1, 1, 1, 1), withAlpha(Qt::black, 0.07),
             withAlpha(Qt::white, 0.34), unit * 0.17 * 0.45, std::max(1.0, std::round(unit * 0.04)));
}

// The following ornaments are painted in a square from -1 to 1.

void paintPlumBlossom(QPainter& painter, const QColor& glaze)
{
    painter.setBrush(mixed(glaze, Qt::white, 0.72));
    for (int petal = 0; petal < 5; ++petal)
        painter.drawEllipse(QLineF::fromPolar(0.38, 90 + 72 * petal).p2(), 0.25, 0.25);
    painter.setBrush(mixed(glaze, Qt::black, 0.15));
    painter.drawEllipse(QPointF(), 0.18, 0.18);
}

void paintJadeRing(QPainter& painter, const QColor& glaze)
{
    painter.setBrush(mixed(glaze, Qt::black, 0.25));
    painter.drawEllipse(QPointF(0, 0.05), 0.7, 0.7);
    painter.setPen(QPen(mixed(glaze, QColor(0xdc, 0xf7, 0xe6), 0.6), 0.36));
    painter.drawEllipse(QPointF(), 0.47, 0.47);
}

void paintPorcelainInlay(QPainter& painter, const QColor& glaze)
{
    painter.setBrush(mixed(glaze, Qt::white, 0.85));
    painter.drawPolygon(QPolygonF({{0, -0.82}, {0.82, 0}, {0, 0.82}, {-0.82, 0}}));
    painter.setBrush(QColor(0x24, 0x48, 0x9c));
    for (int leaf = 0; leaf < 4; ++leaf) {
        painter.rotate(90);
        painter.drawEllipse(QPointF(0.27, 0), 0.22, 0.11);
    }
}

void paintGilding(QPainter& painter, const QColor& glaze)
{
    painter.setBrush(mixed(glaze, Qt::black, 0.16));
    painter.setPen(QPen(goldLeaf, 0.15));
    painter.drawRoundedRect(QRectF(-0.76, -0.76, 1.52, 1.52), 0.2, 0.2);
    QPainterPath spark({0, -0.55});
    for (const QPointF tip : {QPointF(0.55, 0), {0, 0.55}, {-0.55, 0}, {0, -0.55}})
        spark.quadTo({}, tip);
    painter.fillPath(spark, goldLeaf.lighter(125));
}

} // namespace

void paintOrnament(QPainter& painter, const QRectF& face, const QColor& glaze, BlockStyle style)
{
    if (style == BlockStyle::Glaze) {
        paintFret(painter, face);
        return;
    }
    static constexpr std::array painters{paintPlumBlossom, paintJadeRing, paintPorcelainInlay, paintGilding};
    static_assert(painters.size() == allBlockStyles.size() - 1);
    painter.save();
    enterSquare(painter, squareAround(face.center(), face.height() / 2));
    painters[indexOf(style) - 1](painter, glaze);
    painter.restore();
}

void paintLanternTile(QPainter& painter, const QRectF& face, const Theme& theme)
{
    if (theme.isGlazed()) {
        paintLantern(painter, face);
        return;
    }
    painter.save();
    enterSquare(painter, face);
    painter.setBrush(theme.accent);
    painter.drawRect(QRectF(-0.36, -0.98, 0.72, 1.96));
    painter.drawEllipse(QPointF(), 0.95, 0.74);
    painter.setPen(QPen(theme.well, 0.14));
    painter.drawEllipse(QPointF(), 0.4, 0.72);
    painter.restore();
}

void paintRipple(QPainter& painter, const QRectF& face, const Theme& theme)
{
    painter.save();
    enterSquare(painter, face);
    QPainterPath wave({-0.62, -0.05});
    wave.cubicTo(-0.2, -0.85, 0.2, 0.65, 0.62, -0.15);
    painter.strokePath(wave, roundPen(theme.isGlazed() ? withAlpha(Qt::white, 0.6) : theme.well, 0.15));
    painter.restore();
}

void paintDot(QPainter& painter, const QRectF& face, const QColor& colour, const Theme& theme)
{
    const qreal radius = face.width() * 0.24;
    painter.setPen(QPen(theme.lit, std::max(1.0, radius / 5)));
    painter.setBrush(colour);
    painter.drawEllipse(face.center(), radius, radius);
}

} // namespace fangkuai
