#pragma once

#include "window/board/BoardLayout.h"
#include "window/board/Tiles.h"
#include "window/board/WordCache.h"

#include <QPainter>

namespace fangkuai {

/// All that the parts of a board are painted with, for the length of one paint event.
struct PaintContext {
    QPainter& painter;
    const BoardLayout& layout;
    const Theme& theme;
    TileCache& tiles;
    WordCache& words;

    /// \a cells high, unless that is too small to read.
    [[nodiscard]] QFont font(qreal cells, QFont::Weight weight = QFont::Normal) const;
    [[nodiscard]] int widthOf(const QString& text, const QFont& face) const;
    /// One line, made smaller if \a rect is too narrow. Returns the width used.
    int write(const QRect& rect, const QString& text, const QFont& face, const WordCache::Ink& ink,
              Qt::Alignment side = Qt::AlignLeft) const;
    /// Paper for small words. It is nearly opaque, since the landscape behind it may be anything.
    void paintSlip(const QRect& rect) const;
    /// Only glazed tiles go with round corners.
    [[nodiscard]] qreal radius(qreal cells) const { return theme.isGlazed() ? layout.cell * cells : 0; }
    [[nodiscard]] int hairline() const { return std::max(1, layout.cells(0.03)); }
};

} // namespace fangkuai
