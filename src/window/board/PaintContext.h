#pragma once

#include "window/board/BoardLayout.h"
#include "window/board/Sweeps.h"
#include "window/board/TextCache.h"
#include "window/board/Tiles.h"

#include <QPainter>

namespace fangkuai {

/// Bundles all that the parts of a board are painted with, for the length of one paint event.
struct PaintContext {
    QPainter& painter;
    const BoardLayout& layout;
    const Theme& theme;
    TileCache& tiles;
    TextCache& words;
    SweepCache& sweeps;

    /// Returns a font that is \a cells high, or the smallest readable one if that is larger.
    [[nodiscard]] QFont font(qreal cells, QFont::Weight weight = QFont::Normal) const;
    /// Works like font(), but returns the brush typeface if the theme is glazed, and otherwise a bold font.
    [[nodiscard]] QFont titleFont(qreal cells) const;
    [[nodiscard]] int widthOf(const QString& text, const QFont& face) const;
    /// Draws one line of text, made smaller if \a rect is too narrow. Returns the width used.
    int write(const QRect& rect, const QString& text, const QFont& face, const TextCache::Ink& ink,
              Qt::Alignment side = Qt::AlignLeft) const;
    /// Paints a background for small text. It is nearly opaque, since the landscape behind it may have any colour.
    void paintCard(const QRect& rect) const;
    /// Returns a corner radius of \a cells, or 0 unless the theme has glazed tiles, which alone suit round corners.
    [[nodiscard]] qreal radius(qreal cells) const { return theme.isGlazed() ? layout.cell * cells : 0; }
    [[nodiscard]] int hairline() const { return std::max(1, layout.cells(0.03)); }
};

} // namespace fangkuai
