#include "window/learn/ShapeView.h"

#include "game/core/Notation.h"
#include "window/board/Boxes.h"
#include "window/board/Pictures.h"

#include <QPainter>

namespace fangkuai {
namespace {

/// Every drawing gets room for at least this many rows, so that neighbouring drawings have tiles of one size.
constexpr int leastRows = 5;

} // namespace

void ShapeView::paint(QPainter& painter, const QRect& area, const QStringList& rows, const Theme& theme)
{
    const int margin = std::max(3, area.height() / 18);
    paintBox(painter, area, theme.well, Qt::transparent, 1.3 * margin);
    QRect inner = area - QMargins(1, 1, 1, 1) * margin;
    const int count = static_cast<int>(rows.size());
    const int height = count * std::min(inner.width() / Board::width, inner.height() / std::max(count, leastRows));
    if (rows.front().size() == Board::width)
        inner.setTop(inner.bottom() + 1 - height);
    else
        inner -= QMargins(0, 1, 0, 1) * ((inner.height() - height) / 2);
    // If all pieces have one colour, only their patterns tell them apart.
    Theme inks = theme;
    inks.patterns |= theme.isLcd() || theme.tileStyle == Theme::TileStyle::Flat;
    paintMosaic(painter, inner, rows, inks);
}

QStringList ShapeView::drawing(const Board& board, std::span<const exercises::tasks::Build::Outline> outlines)
{
    Board built = board;
    for (const auto& outline : outlines) {
        built.place(outline.cells, outline.type);
    }
    QStringList rows;
    for (int y = std::max(1, built.stackHeight()) - 1; y >= 0; --y) {
        QString& row = rows.emplace_back();
        for (int x = 0; x < Board::width; ++x) {
            const QChar letter = QLatin1Char(letterOf(built.at({x, y})));
            row += board.at({x, y}) == Cell::Empty ? letter.toLower() : letter;
        }
    }
    return rows;
}

void ShapeView::setShape(const QStringList& rows, const Theme& theme)
{
    setHidden(rows.isEmpty());
    if (rows == rows_ && theme == theme_)
        return;
    rows_ = rows;
    theme_ = theme;
    updateGeometry();
    update();
}

QSize ShapeView::sizeHint() const
{
    const int cell = fontMetrics().height() * 3 / 4;
    return QSize(Board::width + 1, std::max(static_cast<int>(rows_.size()), leastRows) + 1) * cell;
}

void ShapeView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paint(painter, {QPoint(), sizeHint()}, rows_, theme_);
}

} // namespace fangkuai

#include "moc_ShapeView.cpp"
