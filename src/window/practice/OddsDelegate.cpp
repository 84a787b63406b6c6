#include "window/practice/OddsDelegate.h"

#include "game/core/Notation.h"
#include "window/board/Boxes.h"
#include "window/board/Pictures.h"
#include "window/kit/Appearance.h"
#include "window/kit/Zoom.h"

#include <QPainter>

namespace fangkuai {
namespace {

/// The sizes of one item, which follow the zoom.
struct ItemSizes {
    explicit ItemSizes(const QStyleOptionViewItem& option)
        : cell(zoomed(option.widget, 13)), margin(zoomed(option.widget, 7)), line(option.fontMetrics.height())
    {
    }

    int cell;
    int margin;
    int line;
};

/// Two pieces of one colour would otherwise run together, and so would all in a theme of one colour.
void paintBorders(QPainter& painter, const QRect& picture, const Cells& cells, int cell)
{
    const auto has = [&](Point point) { return std::ranges::find(cells, point) != cells.end(); };
    for (const Point point : cells) {
        const QRectF square(picture.left() + point.x * cell, picture.bottom() + 1 - (point.y + 1) * cell, cell, cell);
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
    const ItemSizes sizes(option);
    const OddsStudy& study = model_.study();
    const QSize contents = model_.listing() == OddsModel::Listing::Failing
        ? QSize((study.odds()->question->pieces() + 1) * sizes.line, sizes.line)
        : QSize(Board::width * sizes.cell, study.rows() * sizes.cell + sizes.margin / 2 + sizes.line);
    return contents + QSize(2, 2) * sizes.margin;
}

void OddsDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const ItemSizes sizes(option);
    painter->save();
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
        const qreal strength = option.state.testFlag(QStyle::State_HasFocus) ? 0.3 : 0.15;
        paintBox(*painter, option.rect,
                 mixed(option.palette.color(QPalette::Base), option.palette.color(QPalette::Highlight), strength),
                 Qt::transparent, sizes.margin);
    }
    const QRect area = option.rect - QMargins(1, 1, 1, 1) * sizes.margin;
    if (model_.listing() == OddsModel::Listing::Failing)
        paintQueue(*painter, option, area, index.row());
    else
        paintSolution(*painter, option, area, index.row());
    painter->restore();
}

void OddsDelegate::paintSolution(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area,
                                 int row) const
{
    const ItemSizes sizes(option);
    const Theme& theme = appearance_.theme();
    const solver::Question& question = *model_.study().odds()->question;
    const solver::SolutionList::Entry& solution = model_.solutionAt(row);
    QStringList rows;
    for (const std::string& letters : rowsOf(question.pictureOf(solution.tiling)))
        rows << QString::fromStdString(letters);
    const QRect picture(area.topLeft(), QSize(Board::width, model_.study().rows()) * sizes.cell);
    painter.fillRect(picture, theme.well);
    paintMosaic(painter, picture, rows, theme);
    painter.setPen(QPen(option.palette.color(QPalette::Text), zoomOf(option.widget)));
    for (const solver::Tile& tile : solution.tiling)
        paintBorders(painter, picture, question.onField(tile.cells), sizes.cell);

    const QRect line(area.left(), area.bottom() + 1 - sizes.line, area.width(), sizes.line);
    QRect share;
    painter.setFont(scaled(option.font, 0.9, solution.isInCover ? QFont::Bold : QFont::Normal));
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter,
                     (solution.isInCover ? QStringLiteral("★ ") : QString()) + model_.shareText(solution.queues),
                     &share);
    painter.setFont(scaled(option.font, 0.8));
    painter.setPen(option.palette.color(QPalette::PlaceholderText));
    painter.drawText(
        line, Qt::AlignRight | Qt::AlignVCenter,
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
