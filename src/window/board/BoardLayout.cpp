#include "window/board/BoardLayout.h"

#include <algorithm>

namespace fangkuai {
namespace {

// These sizes are in cells.
constexpr qreal frameWidth = 0.25;
constexpr qreal meterWidth = 0.5;
constexpr qreal marginAbove = 0.5;
constexpr qreal narrowestColumn = 3.3;
constexpr qreal narrowestLoneColumn = 4.2;
constexpr qreal widestWell = 4.6;
constexpr qreal widestAside = 6.5;

/// The width that a label and its value need side by side, as a multiple of the label's height.
constexpr qreal sideBySideFigure = 9.5;

// These sizes are in logical pixels.
constexpr QSize smallestButtons(84, 26);
constexpr int roomyColumn = 124;
constexpr int narrowestLegendApart = 110;
/// The least height at which a legend of twelve rows can be read.
constexpr int lowestLegend = 190;

/// Returns the gap on either side of a column, in cells.
qreal columnGap(Scene::Shape shape)
{
    return shape.compact ? 0.25 : 0.5;
}

int cellFor(QSize size, Scene::Shape shape, int buttonsWidth)
{
    qreal across = Board::width + 2 * frameWidth;
    const qreal meter = shape.hasMeter ? meterWidth : 0;
    const qreal down = shape.rows + 2 * frameWidth;
    if (!shape.hasPanels)
        return static_cast<int>(std::min(size.width() / (across + meter), size.height() / down));

    across += 4 * columnGap(shape);
    const qreal column = shape.compact ? narrowestColumn : narrowestLoneColumn;
    // In a space too narrow for both, the field comes before the buttons.
    const int besideButtons = std::max(size.width() - 2 * buttonsWidth, size.width() * 2 / 5);
    return static_cast<int>(std::min({size.width() / (across + meter + 2 * column), besideButtons / across,
                                      size.height() / (down + 2 * marginAbove)}));
}

int leadingFigureHeight(const BoardLayout& layout)
{
    return std::max(layout.cells(layout.shape.compact ? 2.1 : 2.6), layout.pixels(34));
}

/// Cuts \a height off the top of \a column, and the gap after it.
QRect takeTop(QRect& column, int height, int spacing)
{
    const QRect top(column.topLeft(), QSize(column.width(), height));
    column.setTop(column.top() + height + spacing);
    return top;
}

/// The column's text stands directly on the landscape, so it keeps to the upper two thirds, where that is calm.
void placeLeftColumn(BoardLayout& layout, int room)
{
    const int gap = layout.cells(columnGap(layout.shape));
    const int width = std::min(room, std::max(layout.cells(widestWell), layout.pixels(roomyColumn)));
    QRect column(layout.frame.left() - gap - width, layout.frame.top(), width, layout.frame.height());
    layout.stackedFigures = width < sideBySideFigure * layout.textSize(0.42);

    layout.title = takeTop(column, std::max(layout.cells(1.75), layout.pixels(30)), layout.cells(0.25));
    if (layout.shape.hasHold)
        layout.hold = takeTop(column, layout.cells(2.6) + layout.textSize(0.42) * 3 / 2, layout.cells(0.35));

    const int chips = static_cast<int>(BoardLayout::mostStreaks) * std::max(layout.cells(1.1), layout.pixels(20));
    const int row = layout.stackedFigures ? std::max(layout.cells(1.5), layout.pixels(29))
                                          : std::max(layout.cells(1.05), layout.pixels(19));
    const int wanted = leadingFigureHeight(layout) + (layout.shape.compact ? 4 : 5) * row;
    layout.figures = takeTop(column, std::min(wanted, column.height() - chips - gap), gap);
    layout.streaks = takeTop(column, chips, 0);

    const int tooLow = layout.figures.bottom() + 1 - layout.size.height() * 2 / 3;
    const int lift = std::clamp(tooLow, 0, std::max(0, layout.frame.top() - gap));
    for (QRect* part : {&layout.title, &layout.hold, &layout.figures, &layout.streaks})
        part->translate(0, -lift);
    if (layout.shape.hasSections)
        layout.sections = column.adjusted(0, -lift, 0, 0);
}

void placeRightColumn(BoardLayout& layout, int room)
{
    const Scene::Shape shape = layout.shape;
    const int gap = layout.cells(columnGap(shape));
    const int width = std::min(room, std::max(layout.cells(widestWell), layout.pixels(smallestButtons.width())));
    QRect column(layout.frame.right() + 1 + gap, layout.frame.top(), width, layout.frame.height());
    if (shape.previewSlots > 0) {
        const qreal pieces =
            shape.previewSlots == 1 ? 4.2 : 2.8 + (shape.compact ? 1.5 : 1.8) * (shape.previewSlots - 1);
        layout.next = takeTop(column, layout.cells(pieces) + layout.textSize(0.42) * 3 / 2, gap);
    }

    const int buttonsHeight = std::max(layout.cells(1.2), layout.pixels(smallestButtons.height()));
    const int legendWidth = std::max(layout.cells(widestWell), layout.pixels(132));
    const int lacking = shape.hasLegend ? layout.pixels(lowestLegend) + gap + buttonsHeight - column.height() : 0;
    const int roomBeyond = room - width - gap;
    const bool legendApart = lacking > 0 && roomBeyond >= layout.pixels(narrowestLegendApart);
    if (lacking > 0 && !legendApart)
        column.setBottom(std::min(column.bottom() + lacking, layout.size.height() - 1 - gap));

    layout.buttons = QRect(column.left(), column.bottom() + 1 - buttonsHeight, width, buttonsHeight);
    if (legendApart)
        layout.legend = {column.right() + 1 + gap, layout.frame.top(), std::min(roomBeyond, legendWidth),
                         layout.frame.height()};
    else if (shape.hasLegend)
        layout.legend = {column.topLeft(), QSize(std::min(room, legendWidth), column.height() - buttonsHeight - gap)};
    // The section times have more room in this column, unless the legend has taken it.
    if (shape.hasSections && (legendApart || !shape.hasLegend))
        layout.sections = {column.topLeft(), QSize(width, column.height() - buttonsHeight - gap)};
}

void placeAsides(BoardLayout& layout, int room)
{
    const QRect frame = layout.frame;
    const int gap = layout.cells(columnGap(layout.shape));
    const int width = std::min(room, std::max(layout.cells(widestAside), layout.pixels(roomyColumn)));
    const int height = std::min(frame.height(), std::max(layout.cells(7), layout.pixels(130)));
    layout.leftAside = {frame.left() - gap - width, frame.bottom() + 1 - height, width, height};
    const int top = layout.next.isEmpty() ? frame.top() : layout.next.bottom() + 1 + gap;
    layout.rightAside = {frame.right() + 1 + gap, top, width, layout.buttons.top() - top};
}

} // namespace

BoardLayout BoardLayout::of(QSize size, Scene::Shape shape, qreal pixelRatio)
{
    BoardLayout layout;
    layout.size = size;
    layout.shape = shape;
    layout.pixelRatio = pixelRatio;
    layout.cell = std::max(1, cellFor(size, shape, layout.pixels(smallestButtons.width())));

    const QSize fieldSize(Board::width * layout.cell, shape.rows * layout.cell);
    // A field without panels stays close under its heading instead of being centred.
    const int top = shape.hasPanels ? (size.height() - fieldSize.height()) / 2 : layout.cells(frameWidth);
    const int meter = shape.hasMeter ? layout.cells(meterWidth) : 0;
    layout.field = QRect(QPoint((size.width() - fieldSize.width() + meter) / 2, top), fieldSize);
    layout.frame = layout.field + layout.cells(frameWidth) * QMargins(1, 1, 1, 1) + QMargins(meter, 0, 0, 0);
    if (shape.hasPanels) {
        const int gap = layout.cells(columnGap(shape));
        // The margin at the edge gives way to the buttons.
        const int room = std::max(layout.frame.left() - 2 * gap,
                                  std::min(layout.frame.left() - gap, layout.pixels(smallestButtons.width())));
        placeLeftColumn(layout, room);
        placeRightColumn(layout, room);
        placeAsides(layout, room);
        layout.placeRods();
    }
    return layout;
}

void BoardLayout::placeRods()
{
    const int overhang = cells(columnGap(shape));
    const QRect across = frame.adjusted(-overhang, 0, overhang, 0);
    const int upper = cells(0.28);
    rods = {QRect(across.left(), across.top() - upper, across.width(), upper),
            QRect(across.left(), across.bottom() + 1, across.width(), cells(0.38))};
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
    const int leading = leadingFigureHeight(*this);
    if (index == 0)
        return {figures.topLeft(), QSize(figures.width(), leading)};
    // A short list keeps the pitch of a full one.
    const int row = (figures.height() - leading) / std::max(static_cast<int>(count) - 1, shape.compact ? 4 : 5);
    return {figures.left(), figures.top() + leading + static_cast<int>(index - 1) * row, figures.width(), row};
}

QRect BoardLayout::streakRect(qsizetype index) const
{
    const int height = streaks.height() / static_cast<int>(mostStreaks);
    return {streaks.left(), streaks.top() + static_cast<int>(index) * height, streaks.width(), height};
}

QRect BoardLayout::belowNext() const
{
    return {next.bottomLeft() + QPoint(0, cells(columnGap(shape))), QPoint(next.right(), frame.bottom())};
}

QRect BoardLayout::meter() const
{
    if (!shape.hasMeter)
        return {frame.left(), field.top(), border(), field.height()};
    const int gap = std::max(1, border() / 2);
    return {QPoint(frame.left() + gap, field.top()), field.bottomLeft() - QPoint(gap, 0)};
}

QRect BoardLayout::goalBar() const
{
    return {field.right() + 1, field.top(), border(), field.height()};
}

} // namespace fangkuai
