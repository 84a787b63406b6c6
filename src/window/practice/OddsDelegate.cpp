#include "window/practice/OddsDelegate.h"

#include "game/core/Notation.h"
#include "window/board/Boxes.h"
#include "window/board/Pictures.h"
#include "window/kit/Appearance.h"
#include "window/kit/Zoom.h"

#include <QPainter>

namespace fangkuai {
namespace {

int marginOf(const QStyleOptionViewItem& option)
{
    return zoomed(option.widget, 7);
}

/// Returns the width at which as many items as have their \a least width fill a row of the list.
int evenWidth(const QStyleOptionViewItem& option, int least)
{
    const int scrollBar = option.widget->style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, option.widget);
    const int room = option.widget->width() - scrollBar - marginOf(option);
    return room / std::max(1, room / least);
}

QRectF squareOf(Point point, const QRect& picture)
{
    const int cell = picture.width() / Board::width;
    return QRect(picture.left() + point.x * cell, picture.bottom() + 1 - (point.y + 1) * cell, cell, cell);
}

/// Two pieces of one colour would otherwise run together, and so would all in a theme of one colour.
void paintBorders(QPainter& painter, const QRect& picture, const Cells& cells)
{
    const auto has = [&](Point point) { return std::ranges::find(cells, point) != cells.end(); };
    for (const Point point : cells) {
        const QRectF square = squareOf(point, picture);
        if (!has(point + Point{-1, 0}))
            painter.drawLine(square.topLeft(), square.bottomLeft());
        if (!has(point + Point{1, 0}))
            painter.drawLine(square.topRight(), square.bottomRight());
        if (!has(point + Point{0, 1}))
            painter.drawLine(square.topLeft(), square.topRight());
        if (!has(point + Point{0, -1}))
            painter.drawLine(square.bottomLeft(), square.bottomRight());
    }
}

} // namespace

OddsDelegate::OddsDelegate(const OddsModel& model, const Appearance& appearance, QObject* parent)
    : QStyledItemDelegate(parent), model_(model), appearance_(appearance)
{
}

QSize OddsDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    const int margin = marginOf(option);
    const int line = option.fontMetrics.height();
    const OddsStudy& study = model_.study();
    if (model_.listing() == OddsModel::Listing::Failing)
        return {evenWidth(option, (study.odds()->question->pieces() + 1) * line + 2 * margin), line + 2 * margin};
    const int width = evenWidth(option, zoomed(option.widget, 165));
    const int cell = (width - 2 * margin) / Board::width;
    return {width, study.rows() * cell + line + 5 * margin / 2};
}

void OddsDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int margin = marginOf(option);
    painter->save();
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
        const qreal strength = option.state.testFlag(QStyle::State_HasFocus) ? 0.3 : 0.15;
        paintBox(*painter, option.rect,
                 mixed(option.palette.color(QPalette::Base), option.palette.color(QPalette::Highlight), strength),
                 Qt::transparent, margin);
    }
    const QRect area = option.rect - QMargins(1, 1, 1, 1) * margin;
    if (model_.listing() == OddsModel::Listing::Failing)
        paintQueue(*painter, option, area, index.row());
    else
        paintSolution(*painter, option, area, index.row());
    painter->restore();
}

void OddsDelegate::paintSolution(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area,
                                 int row) const
{
    const int cell = area.width() / Board::width;
    const Theme& theme = appearance_.theme();
    const solver::Question& question = *model_.study().odds()->question;
    const solver::SolutionList::Entry& solution = model_.solutionAt(row);
    QStringList rows;
    for (const std::string& letters : rowsOf(question.pictureOf(solution.tiling)))
        rows << QString::fromStdString(letters);
    const QRect picture(area.topLeft(), QSize(Board::width, model_.study().rows()) * cell);
    painter.fillRect(picture, theme.well);
    paintMosaic(painter, picture, rows, theme);
    // The stack is veiled, so that the eye goes to the pieces.
    for (int y = 0; y < model_.study().rows(); ++y) {
        for (int x = 0; x < Board::width; ++x) {
            if (model_.study().board().at({x, y}) != Cell::Empty)
                painter.fillRect(squareOf({x, y}, picture), withAlpha(option.palette.color(QPalette::Base), 0.5));
        }
    }
    painter.setPen(QPen(theme.well, 2 * zoomOf(option.widget)));
    for (const solver::Tile& tile : solution.tiling)
        paintBorders(painter, picture, question.onField(tile.cells));

    const QRect line(picture.bottomLeft(), QPoint(picture.right(), area.bottom()));
    QRect share;
    painter.setPen(option.palette.color(QPalette::Text));
    painter.setFont(scaled(option.font, 0.9, solution.isInCover ? QFont::Bold : QFont::Normal));
    painter.drawText(line, Qt::AlignLeft | Qt::AlignBottom,
                     (solution.isInCover ? QStringLiteral("★ ") : QString()) + model_.shareText(solution.queues),
                     &share);
    painter.setFont(scaled(option.font, 0.8));
    painter.setPen(option.palette.color(QPalette::PlaceholderText));
    painter.drawText(
        line, Qt::AlignRight | Qt::AlignBottom,
        painter.fontMetrics().elidedText(model_.savesText(row), Qt::ElideLeft, line.width() - share.width()));
}

void OddsDelegate::paintQueue(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area, int row) const
{
    QRect square(area.topLeft(), QSize(1, 1) * area.height());
    painter.setFont(scaled(option.font, 0.9, QFont::Bold));
    for (const PieceType piece : model_.queueAt(row)) {
        const QColor colour =
            mixed(option.palette.color(QPalette::Base), appearance_.theme().colourOf(cellOf(piece)), 0.45);
        paintBox(painter, square.adjusted(0, 0, -1, 0), colour, Qt::transparent, area.height() / 6.0);
        painter.setPen(option.palette.color(QPalette::Text));
        painter.drawText(square, Qt::AlignCenter, QString(QLatin1Char(letterOf(piece))));
        square.translate(square.width(), 0);
    }
}

} // namespace fangkuai
