#include "view/BoardLayout.h"

#include <algorithm>

namespace fangkuai {
namespace {

// In cells.
constexpr qreal frameWidth = 0.25;
constexpr qreal outerMargin = 0.45;
constexpr qreal panelGap = 0.4;
constexpr Range<qreal> panelWidth{4.2, 7.6};
constexpr Range<qreal> legendStrip{3.0, 7.0};
/// In pixels. With smaller cells than this, the legend's lines are too close under five previews.
constexpr int smallestCellForSharedColumn = 26;

/// Cuts \a height off the top of \a column, and the gap after it.
QRect takeTop(QRect& column, int height, int spacing)
{
    const QRect top(column.topLeft(), QSize(column.width(), height));
    column.setTop(column.top() + height + spacing);
    return top;
}

} // namespace

BoardLayout BoardLayout::of(QSize size, Scene::Shape shape)
{
    const qreal around = 2 * (frameWidth + (shape.hasPanels ? outerMargin : 0));
    const qreal leastWidth = Board::width + around + (shape.hasPanels ? 2 * (panelWidth.least + panelGap) : 0);
    const qreal leastHeight = shape.rows + around;

    BoardLayout layout;
    layout.size = size;
    layout.cell = std::max(1, static_cast<int>(std::min(size.width() / leastWidth, size.height() / leastHeight)));

    const int spacing = layout.cells(panelGap);
    const int spare = size.height() - layout.cells(leastHeight) - spacing;
    layout.legendBelow = shape.hasPanels && spare >= layout.cells(legendStrip.least);
    const int strip = layout.legendBelow ? std::min(spare, layout.cells(legendStrip.most)) + spacing : 0;

    const QSize fieldSize(Board::width * layout.cell, shape.rows * layout.cell);
    // A field alone stays close under its heading.
    const int top = shape.hasPanels ? (size.height() - strip - fieldSize.height()) / 2 : layout.cells(frameWidth);
    layout.field = QRect(QPoint((size.width() - fieldSize.width()) / 2, top), fieldSize);
    layout.frame = layout.field + layout.cells(frameWidth) * QMargins(1, 1, 1, 1);
    if (!shape.hasPanels)
        return layout;

    const int width =
        std::min(layout.frame.left() - spacing - layout.cells(outerMargin), layout.cells(panelWidth.most));
    QRect left(layout.frame.left() - spacing - width, layout.frame.top(), width, layout.frame.height());
    QRect right(layout.frame.right() + 1 + spacing, layout.frame.top(), width, layout.frame.height());

    layout.title = takeTop(left, layout.cells(2.3), spacing);
    if (shape.hasHold)
        layout.hold = takeTop(left, layout.cells(3.9), spacing);
    layout.figures = left;

    const int nextHeight = layout.cells(shape.previewSlots > 1 ? 11.6 : 5.9);
    if (layout.legendBelow && shape.previewSlots > 1) {
        layout.next = right;
        layout.legend = QRect(QPoint(left.left(), layout.frame.bottom() + 1 + spacing),
                              QPoint(right.right(), layout.frame.bottom() + strip));
    } else if (const QRect beyond = right.translated(width + spacing, 0);
               shape.previewSlots > 1 && layout.cell < smallestCellForSharedColumn && beyond.right() < size.width()) {
        layout.next = takeTop(right, nextHeight, spacing);
        layout.legend = beyond;
    } else {
        // With one preview or none the column has room to spare, so the legend stays in it.
        const int lift = layout.legendBelow ? strip / 2 : 0;
        layout.legendBelow = false;
        if (shape.previewSlots > 0)
            layout.next = takeTop(right, nextHeight, spacing);
        layout.legend = right;
        for (QRect* part : {&layout.field, &layout.frame, &layout.title, &layout.hold, &layout.figures, &layout.next,
                            &layout.legend}) {
            part->translate(0, lift);
        }
    }
    return layout;
}

QRect BoardLayout::cellRect(Point p) const
{
    return {field.left() + p.x * cell, field.bottom() + 1 - (p.y + 1) * cell, cell, cell};
}

std::optional<Point> BoardLayout::cellAt(QPoint position) const
{
    if (!field.contains(position))
        return std::nullopt;
    return Point{(position.x() - field.left()) / cell, (field.bottom() - position.y()) / cell};
}

QRect BoardLayout::figureRect(qsizetype index, qsizetype count) const
{
    const QRect inner = figures.adjusted(cells(0.5), cells(0.2), -cells(0.5), -cells(0.2));
    const int height = inner.height() / static_cast<int>(count);
    return {inner.left(), inner.top() + static_cast<int>(index) * height, inner.width(), height};
}

QRect BoardLayout::meter() const
{
    return {frame.left(), field.top(), field.left() - frame.left(), field.height()};
}

QRect BoardLayout::goalBar() const
{
    return meter().translated(field.right() + 1 - frame.left(), 0);
}

} // namespace fangkuai
