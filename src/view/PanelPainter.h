#pragma once

#include "view/BoardLayout.h"
#include "view/Tiles.h"
#include "view/WordCache.h"

#include <QFont>

namespace fangkuai {

/// Paints the cards beside the field, for the length of one paint event.
class PanelPainter {
public:
    /// No text gets smaller than \a smallestText device pixels, however small the cells are.
    PanelPainter(QPainter& painter, const BoardLayout& layout, const Theme& theme, TileCache& tiles, WordCache& words,
                 int smallestText);

    void paintTitle(const Scene& scene);
    void paintHold(const Scene& scene);
    void paintNext(const Scene& scene);
    void paintFigures(const Scene& scene, const QRegion& dirty);
    void paintLegend(const Scene& scene);

private:
    enum class Card : std::uint8_t { Words, Pieces, Suggested };

    [[nodiscard]] QFont font(qreal cells, QFont::Weight weight = QFont::Normal) const;
    [[nodiscard]] int widthOf(const QString& text, const QFont& face) const;
    void paintText(const QRect& rect, const QString& text, const QFont& wanted, const QColor& colour,
                   Qt::Alignment alignment = Qt::AlignLeft);
    /// Returns the room that is left under the label.
    QRect paintCard(const QRect& card, const QString& label, Card kind = Card::Words);
    void paintPreview(const QRect& area, const Preview& preview, qreal scale, Tile::Look look);
    void paintFigure(const QRect& rect, const Figure& figure, bool leading);
    void paintLegendRow(const QRect& rect, const LegendRow& row);
    /// From the right or the left of \a room, as many as fit, but at least one. Returns the width used.
    int paintKeys(const QRect& room, const LegendRow& row, Qt::Alignment side);

    QPainter& painter_;
    const BoardLayout& layout_;
    const Theme& theme_;
    TileCache& tiles_;
    WordCache& words_;
    QFont baseFont_;
    int smallestText_;
};

} // namespace fangkuai
