#include "window/board/Tiles.h"

#include "window/board/Boxes.h"
#include "window/board/Ornaments.h"

#include <QPainter>

namespace fangkuai {
namespace {

/// How much of its colour a faded tile keeps.
constexpr qreal fadedShare = 0.55;

QRectF inset(const QRectF& square, qreal by)
{
    return square.adjusted(by, by, -by, -by);
}

void paintPattern(QPainter& painter, const QRectF& square, Cell cell, const QColor& ink)
{
    const auto at = [&](qreal x, qreal y) { return square.topLeft() + QPointF(x, y) * square.width(); };
    const qreal unit = square.width();
    painter.setPen(roundPen(ink, std::max(1.5, unit * 0.12)));
    painter.setBrush(Qt::NoBrush);
    switch (cell) {
    case Cell::I:
        painter.drawLine(at(0.27, 0.5), at(0.73, 0.5));
        break;
    case Cell::O:
        painter.drawEllipse(square.center(), unit * 0.2, unit * 0.2);
        break;
    case Cell::T:
        painter.drawLine(at(0.28, 0.5), at(0.72, 0.5));
        painter.drawLine(at(0.5, 0.28), at(0.5, 0.72));
        break;
    case Cell::S:
        painter.drawLine(at(0.3, 0.7), at(0.7, 0.3));
        break;
    case Cell::Z:
        painter.drawLine(at(0.32, 0.32), at(0.68, 0.68));
        painter.drawLine(at(0.32, 0.68), at(0.68, 0.32));
        break;
    case Cell::J:
        painter.fillRect(QRectF(at(0.33, 0.33), at(0.67, 0.67)), ink);
        break;
    case Cell::L:
        painter.drawPolyline(QPolygonF({at(0.28, 0.64), at(0.5, 0.34), at(0.72, 0.64)}));
        break;
    case Cell::Empty:
    case Cell::Garbage:
        break;
    }
}

/// Paints a glazed ceramic tile, with light from above and a thick lower lip.
void paintGlazed(QPainter& painter, const QRectF& face, const QColor& colour, std::optional<BlockStyle> ornament)
{
    const qreal unit = face.width();
    const qreal radius = unit * 0.17;
    paintBox(painter, face, mixed(colour, Qt::black, 0.3), Qt::transparent, radius);

    const QRectF top = face.adjusted(0, 0, 0, -std::max(1.0, std::round(unit * 0.08)));
    QLinearGradient glaze(top.topLeft(), top.bottomLeft());
    glaze.setColorAt(0, mixed(colour, Qt::white, 0.26));
    glaze.setColorAt(0.55, colour);
    glaze.setColorAt(1, mixed(colour, Qt::black, 0.04));
    painter.setPen(Qt::NoPen);
    painter.setBrush(glaze);
    painter.drawRoundedRect(top, radius, radius);
    if (ornament)
        paintOrnament(painter, top, colour, *ornament);
}

/// Paints a square in a square, faint even when it is off. A ghost lights only the outer one, and a hint the inner.
void paintLcdCell(QPainter& painter, const QRectF& face, Tile tile, const Theme& theme)
{
    const qreal line = std::max(1.0, std::round(face.width() * 0.1));
    const QRectF core = inset(face, line + std::max(1.0, std::round(face.width() * 0.11)));
    const bool ghost = tile.cell != Cell::Empty && tile.look == Tile::Look::Ghost;
    const bool solid = tile.cell != Cell::Empty && !ghost;
    const QColor fullInk = theme.colourOf(tile.look == Tile::Look::Spent ? Cell::Garbage : tile.cell);
    const QColor ink = tile.look == Tile::Look::Faded ? mixed(theme.well, fullInk, fadedShare) : fullInk;
    const auto paintSquare = [&](const QRectF& square, const QColor& outer, const QColor& within) {
        painter.fillRect(square, outer);
        painter.fillRect(inset(square, line), within);
    };
    if (solid && (tile.look == Tile::Look::Lit || tile.outlined)) {
        painter.fillRect(face, theme.lit);
        if (tile.outlined)
            painter.fillRect(inset(core, line), theme.well);
        return;
    }
    paintSquare(face, solid ? ink : (ghost ? mixed(theme.well, ink, 0.68) : theme.grid), theme.well);
    painter.fillRect(core, solid ? ink : theme.grid);
    if (tile.outlined)
        paintSquare(core, theme.lit, theme.well);
    if (solid && theme.patterns)
        paintPattern(painter, face, tile.cell, theme.well);
}

/// Paints the mark as a small tile, so that it can be told from a ghost.
void paintMark(QPainter& painter, const QRectF& face, Tile::Mark mark, const Theme& theme)
{
    const qreal share = qreal(mark.strength) / Tile::Mark::strongest;
    const QRectF square = inset(face, std::round(face.width() * (0.36 - 0.16 * share)));
    const QColor colour = mixed(theme.well, theme.colourOf(mark.colour), 0.15 + 0.6 * share);
    if (theme.patterns || theme.isLcd())
        paintPattern(painter, face, mark.colour, colour);
    else
        paintBox(painter, square, colour, Qt::transparent, theme.isGlazed() ? square.width() * 0.22 : 0);
}

/// The cross has a rim, so that it shows on any tile and is not taken for the Z's pattern.
void paintCross(QPainter& painter, const QRectF& face, const Theme& theme)
{
    const QRectF square = inset(face, face.width() * 0.27);
    const qreal line = std::max(1.5, face.width() * 0.11);
    for (const auto& [ink, width] : {std::pair(theme.well, 2.2 * line), {theme.lit, line}}) {
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(square.topLeft(), square.bottomRight());
        painter.drawLine(square.topRight(), square.bottomLeft());
    }
}

QColor colourOf(Tile tile, const Theme& theme)
{
    const QColor colour = theme.colourOf(tile.cell);
    switch (tile.look) {
    case Tile::Look::Locked:
        return mixed(Qt::black, colour, theme.lockedBrightness);
    case Tile::Look::Lit:
        return theme.lit;
    case Tile::Look::Spent:
        return theme.colourOf(Cell::Garbage);
    case Tile::Look::Faded:
        return mixed(theme.well, colour, fadedShare * theme.lockedBrightness);
    case Tile::Look::Water:
        return theme.isGlazed() ? QColor(0x2f, 0x6f, 0xa3) : colour;
    case Tile::Look::Falling:
    case Tile::Look::Ghost:
    case Tile::Look::Lantern:
        break;
    }
    return colour;
}

} // namespace

void paintTile(QPainter& painter, const QRectF& square, Tile tile, const Theme& theme)
{
    const qreal unit = square.width();
    const qreal gap = std::max(1.0, std::round(unit * 0.045));
    const QRectF face = square.adjusted(gap, gap, 0, 0);
    const qreal line = std::max(1.0, std::round(unit * 0.065));
    const qreal radius = theme.isGlazed() ? unit * 0.15 : 0;
    const QColor colour = colourOf(tile, theme);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (tile.look == Tile::Look::Lantern) {
        paintLanternTile(painter, face, theme);
    } else if (theme.isLcd()) {
        paintLcdCell(painter, face.adjusted(0, 0, -std::floor(unit * 0.05), -std::floor(unit * 0.05)), tile, theme);
    } else if (tile.cell != Cell::Empty && tile.look == Tile::Look::Ghost) {
        // A ghost lights up inside an outline, to say that the place is right. Retro's blue is too dark for a line.
        const QColor edge = theme.tileStyle == Theme::TileStyle::Flat ? mixed(colour, Qt::white, 0.5) : colour;
        paintBox(painter, face, withAlpha(colour, tile.outlined ? 0.6 : 0.14), withAlpha(edge, radius > 0 ? 0.7 : 1),
                 radius, line);
    } else if (tile.cell != Cell::Empty) {
        const bool isPlain = theme.patterns || tile.cell == Cell::Garbage;
        if (theme.isGlazed())
            paintGlazed(painter, face, colour, isPlain ? std::nullopt : std::optional(theme.blockStyle));
        else if (theme.tileStyle == Theme::TileStyle::Outlined && tile.look == Tile::Look::Falling)
            paintBox(painter, face, colour, Qt::white, 0, line);
        else if (theme.tileStyle == Theme::TileStyle::Flat)
            paintBox(painter, face, colour, tile.look == Tile::Look::Falling ? Qt::lightGray : Qt::darkGray, 0, line);
        else
            painter.fillRect(face, colour);
        if (theme.patterns)
            paintPattern(painter, face, tile.cell, qGray(colour.rgb()) > 95 ? QColor(0, 0, 0, 200) : Qt::white);
    }
    if (tile.look == Tile::Look::Water && !theme.isLcd())
        paintRipple(painter, face, theme);
    const bool isHollow = tile.cell == Cell::Empty || tile.look == Tile::Look::Ghost;
    if (tile.dot != Cell::Empty && isHollow)
        paintDot(painter, face, theme.colourOf(tile.dot), theme);
    if (tile.mark.strength > 0 && isHollow)
        paintMark(painter, face, tile.mark, theme);
    if (tile.outlined && !theme.isLcd()) {
        paintBox(painter, face, Qt::transparent, Qt::white, radius, line);
        if (isHollow && tile.mark.strength == 0)
            paintBox(painter, inset(face, face.width() * 0.39), Qt::white, Qt::transparent, radius);
    }
    if (tile.crossed)
        paintCross(painter, face, theme);
    painter.restore();
}

QImage tileInWell(Tile tile, int size, const Theme& theme)
{
    QImage picture(size, size, QImage::Format_RGB32);
    picture.fill(theme.well);
    QPainter painter(&picture);
    paintTile(painter, picture.rect(), tile, theme);
    return picture;
}

const QImage& TileCache::image(Tile tile, int size, const Theme& theme)
{
    const quint64 key = quint64(size) << 32 | indexOf(tile.dot) << 20 | indexOf(tile.cell) << 16
        | indexOf(tile.look) << 9 | (tile.crossed ? 1U : 0U) << 8 | indexOf(tile.mark.colour) << 4
        | std::size_t{tile.mark.strength} << 1 | (tile.outlined ? 1U : 0U);
    QImage& image = images_[key];
    if (!image.isNull())
        return image;

    image = QImage(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintTile(painter, image.rect(), tile, theme);
    return image;
}

} // namespace fangkuai
