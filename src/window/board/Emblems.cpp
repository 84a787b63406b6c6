#include "window/board/Emblems.h"

#include "game/core/Random.h"
#include "window/board/Boxes.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace fangkuai {
namespace {

constexpr qreal fullTurn = 2 * std::numbers::pi;

/// Returns a closed line around the origin, at the distance that \a radiusAt gives for each angle.
template <class Radius>
QPolygonF roundOutline(Radius radiusAt)
{
    constexpr int corners = 96;
    QPolygonF outline;
    for (int i = 0; i < corners; ++i) {
        const qreal angle = fullTurn * i / corners;
        outline << QPointF(std::sin(angle), -std::cos(angle)) * radiusAt(angle);
    }
    return outline;
}

/// Returns a square with worn corners and uneven edges, as if it were cut with a knife.
QPolygonF cutSquare(qreal half, Random& random)
{
    return roundOutline([&](qreal angle) {
        constexpr qreal squareness = 16;
        const qreal norm = std::pow(std::sin(angle), squareness) + std::pow(std::cos(angle), squareness);
        const qreal chip = random.below(14) == 0 ? 0.02 : random.below(100) * 0.00008;
        return half * std::pow(norm, -1 / squareness) + 0.008 * std::sin(5 * angle + 1) - chip;
    });
}

/// Stretches \a text to fill \a room, as a seal carver does, but by at most \a mostStretch in either direction.
void carve(QPainter& painter, const QString& text, const QRectF& room, qreal mostStretch = 10)
{
    QFont font = painter.font();
    font.setPixelSize(100);
    font.setWeight(QFont::Bold);
    QPainterPath glyphs;
    glyphs.setFillRule(Qt::WindingFill);
    glyphs.addText(0, 0, font, text);
    QRectF ink = glyphs.boundingRect();
    if (ink.isEmpty())
        return;
    // A single stroke, such as 一 or I, keeps the room around it, or it would be stretched into a block.
    const QSizeF lacking = (ink.size().expandedTo({40, 60}) - ink.size()) / 2;
    ink += QMarginsF(lacking.width(), lacking.height(), lacking.width(), lacking.height());
    const qreal across = room.width() / ink.width();
    const qreal down = room.height() / ink.height();
    QTransform fit = QTransform::fromTranslate(room.center().x(), room.center().y());
    fit.scale(std::min(across, down * mostStretch), std::min(down, across * mostStretch));
    fit.translate(-ink.center().x(), -ink.center().y());
    // The outline makes the cuts even and broad, in whatever font. Qt draws a line of one pixel many times as fast as
    // a wider one, so that stands in for any of up to two.
    constexpr qreal outline = 0.028;
    const qreal pixels = outline * std::sqrt(painter.deviceTransform().determinant());
    painter.setPen(roundPen(ricePaper, pixels > 1 && pixels < 2 ? 0 : outline));
    painter.setBrush(ricePaper);
    painter.drawPath(fit.map(glyphs));
}

/// Sets Latin words one to a line, and Chinese characters in two columns. Of an odd number, the left has fewer.
void carveWords(QPainter& painter, const QString& words)
{
    constexpr qreal half = 0.63;
    constexpr qreal gap = 0.1;
    const auto carveColumn = [&](const QStringList& lines, qreal left, qreal width, qreal tallest) {
        const auto count = static_cast<qreal>(lines.size());
        const qreal pitch = std::min((2 * half + gap) / count, tallest + gap);
        qreal top = (gap - pitch * count) / 2;
        for (const QString& line : lines) {
            carve(painter, line, {left, top, width, pitch - gap});
            top += pitch;
        }
    };
    if (words.toUcs4().size() == 1) {
        carve(painter, words, {-0.52, -0.52, 1.04, 1.04}, 1.25);
        return;
    }
    if (words.isEmpty() || words.front().script() != QChar::Script_Han) {
        carveColumn(words.split(' ', Qt::SkipEmptyParts), -half, 2 * half, 0.8);
        return;
    }
    const QStringList characters = words.split(QString(), Qt::SkipEmptyParts);
    const qsizetype firstColumn = characters.size() / 2;
    carveColumn(characters.first(firstColumn), -half, half - gap / 2, 1.2);
    carveColumn(characters.sliced(firstColumn), gap / 2, half - gap / 2, 1.2);
}

struct Metal {
    QColor light;
    QColor body;
    QColor shade;
};

QPolygonF rimOf(Medal medal)
{
    return roundOutline([medal](qreal angle) {
        constexpr qreal eighth = fullTurn / 8;
        if (medal == Medal::Silver)
            return 0.97 / std::cos(std::remainder(angle, eighth));
        if (medal == Medal::Diamond)
            return 0.9 / std::cos(std::remainder(angle + fullTurn / 12, fullTurn / 6));
        if (medal == Medal::Jade)
            return 0.84 + 0.21 * std::abs(std::cos(2.5 * angle));
        return medal == Medal::Gold ? 0.88 + 0.17 * std::abs(std::cos(4 * angle)) : 0.97;
    });
}

QPainterPath tilesOf(Medal medal)
{
    const std::array<QList<QPointF>, allMedals.size()> centres{{
        {{0, 0}},
        {{-0.2, 0.2}, {0.2, -0.2}},
        {{0, -0.28}, {-0.25, 0.2}, {0.25, 0.2}},
        {{-0.22, -0.22}, {0.22, -0.22}, {-0.22, 0.22}, {0.22, 0.22}},
        {{0, 0}, {0, -0.4}, {0, 0.4}, {-0.4, 0}, {0.4, 0}},
    }};
    const qreal half = std::array{0.27, 0.195, 0.195, 0.18, 0.16}[indexOf(medal)];
    QPainterPath tiles;
    for (const QPointF centre : centres[indexOf(medal)])
        tiles.addRoundedRect(centre.x() - half, centre.y() - half, 2 * half, 2 * half, 0.06, 0.06);
    return tiles;
}

void paintDisc(QPainter& painter, Medal medal)
{
    static constexpr std::array metals{Metal{{0xf3, 0xbf, 0x92}, {0xc5, 0x7d, 0x48}, {0x6e, 0x3a, 0x1b}},
                                       Metal{{0xff, 0xff, 0xff}, {0xbc, 0xc6, 0xd3}, {0x55, 0x61, 0x75}},
                                       Metal{{0xff, 0xf3, 0xb8}, {0xf0, 0xb9, 0x35}, {0x8f, 0x5a, 0x0b}},
                                       Metal{{0xdc, 0xfa, 0xe2}, {0x4f, 0xbd, 0x8a}, {0x12, 0x5c, 0x40}},
                                       Metal{{0xf4, 0xfd, 0xff}, {0x7c, 0xcb, 0xf5}, {0x35, 0x48, 0xa8}}};
    const Metal& metal = metals[indexOf(medal)];
    const auto sheen = [&](QPointF from) {
        QLinearGradient gradient(from, -from);
        gradient.setStops({{0, metal.light}, {0.5, metal.body}, {1, mixed(metal.body, metal.shade, 0.45)}});
        return gradient;
    };
    painter.setPen(QPen(mixed(metal.body, metal.shade, 0.7), 0.04));
    painter.setBrush(sheen({-0.6, -0.8}));
    painter.drawPolygon(rimOf(medal));
    painter.setPen(Qt::NoPen);
    painter.setBrush(sheen({0.5, 0.7}));
    painter.drawEllipse(QPointF(), 0.77, 0.77);
    painter.setBrush(sheen({-0.9, -1.1}));
    painter.drawEllipse(QPointF(), 0.7, 0.7);
    painter.fillPath(tilesOf(medal).translated(0.025, 0.04), metal.light);
    painter.fillPath(tilesOf(medal), metal.shade);
}

} // namespace

void paintSeal(QPainter& painter, const QRectF& square, const QString& words, const QColor& colour)
{
    painter.save();
    enterSquare(painter, square);
    painter.rotate(-5);

    Random random(8);
    QLinearGradient paste(-1, -1, 1, 1);
    paste.setStops({{0, colour.lighter(110)}, {1, colour.darker(108)}});
    painter.setBrush(paste);
    painter.drawPolygon(cutSquare(0.91, random));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(ricePaper, 0.85), 0.028));
    painter.drawPolygon(cutSquare(0.79, random));
    carveWords(painter, words);

    // Pale specks show where the seal's paste did not take.
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(ricePaper, 0.3));
    for (int speck = 0; speck < 46; ++speck) {
        const QPointF centre{random.below(170) / 100.0 - 0.85, random.below(170) / 100.0 - 0.85};
        const qreal radius = 0.005 + random.below(12) / 1000.0;
        painter.drawEllipse(centre, radius * 1.4, radius);
    }
    painter.restore();
}

void paintStars(QPainter& painter, const QRectF& line, int earned, int all, const QColor& outline)
{
    constexpr QColor gold(0xf0, 0xb4, 0x29);
    constexpr int corners = 10;
    const qreal side = line.height();
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner)
        star.append(QLineF::fromPolar(side * (corner % 2 == 0 ? 0.47 : 0.23), 90 + 360.0 * corner / corners).p2());

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < all; ++index) {
        const bool isEarned = index < earned;
        painter.setPen(roundPen(isEarned ? gold.darker(125) : outline, std::max(1.2, side / 18)));
        painter.setBrush(isEarned ? QBrush(gold) : QBrush());
        painter.drawPolygon(star.translated(line.topLeft() + QPointF(index + 0.5, 0.53) * side));
    }
    painter.restore();
}

void paintMedal(QPainter& painter, const QRectF& square, Medal medal, bool earned)
{
    // A small medal gives its ribbon's room to the disc.
    const qreal radius = square.width() < 28 ? 0.84 : 0.72;
    const QPolygonF ribbon({{-0.66, -0.98}, {-0.16, -0.98}, {0.26, -0.2}, {-0.24, -0.2}});
    painter.save();
    enterSquare(painter, square);
    if (earned) {
        painter.setBrush(vermilion.darker(128));
        painter.drawPolygon(QTransform::fromScale(-1, 1).map(ribbon));
        painter.setBrush(vermilion.lighter(108));
        painter.drawPolygon(ribbon);
        painter.translate(0, 0.98 - radius * 1.06);
    }
    painter.scale(radius, radius);
    if (earned) {
        paintDisc(painter, medal);
    } else {
        const QColor faint(128, 132, 140, 150);
        painter.setPen(QPen(faint, std::max(0.06, 2.4 / square.width())));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(rimOf(medal));
        painter.fillPath(tilesOf(medal), withAlpha(faint, 0.35));
    }
    painter.restore();
}

} // namespace fangkuai
