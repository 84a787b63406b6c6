#include "window/kit/ListStyle.h"

#include "window/board/Boxes.h"
#include "window/board/Theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QTreeView>

namespace fangkuai {
namespace {

void paintRule(QPainter& painter, const QRect& rect, const QColor& ink)
{
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, ink);
}

/// Each cell paints its part of one stroke across the whole row. The stroke is stronger while the list has the focus.
void paintChosenRow(const QStyleOption& cell, QPainter& painter, const QAbstractItemView& view, SweepCache& sweeps)
{
    const QPalette& palette = cell.palette;
    const QRect row(0, cell.rect.top() + 2, view.viewport()->width(), cell.rect.height() - 4);
    painter.save();
    painter.setClipRect(cell.rect, Qt::IntersectClip);
    // The stroke begins outside a long row, where its slanted end would leave the first figure bare.
    sweeps.paint(
        painter, row.adjusted(-row.width() / 24, 0, row.width() / 24, 0),
        mixed(palette.color(QPalette::Base), palette.color(QPalette::Highlight), view.hasFocus() ? 0.3 : 0.15));
    painter.restore();
}

} // namespace

ListStyle::ListStyle() : QProxyStyle(QStringLiteral("Fusion"))
{
}

void ListStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (auto* view = qobject_cast<QAbstractItemView*>(widget))
        view->setFrameShape(QFrame::NoFrame);
}

void ListStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const auto* view = qobject_cast<const QAbstractItemView*>(widget);
    if (element == PE_PanelItemViewItem && isBrushed_ && view != nullptr) {
        if (option->state.testFlag(State_Selected))
            paintChosenRow(*option, *painter, *view, sweeps_);
    } else if (element != PE_PanelItemViewRow) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    if (element == PE_PanelItemViewItem && qobject_cast<const QTreeView*>(widget) != nullptr)
        paintRule(*painter, option->rect, withAlpha(option->palette.color(QPalette::Mid), 0.5));
}

void ListStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
    const auto* heading = qstyleoption_cast<const QStyleOptionHeader*>(option);
    if (element == CE_ItemViewItem && item != nullptr && isBrushed_) {
        QStyleOptionViewItem inked = *item;
        inked.palette.setColor(QPalette::HighlightedText, palette.color(QPalette::Text));
        QProxyStyle::drawControl(element, &inked, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, palette.base());
        paintRule(*painter, option->rect, palette.color(QPalette::PlaceholderText));
    } else if (element == CE_HeaderLabel && heading != nullptr) {
        QStyleOptionHeader dim = *heading;
        dim.palette.setColor(QPalette::ButtonText, palette.color(QPalette::PlaceholderText));
        QProxyStyle::drawControl(element, &dim, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

} // namespace fangkuai

#include "moc_ListStyle.cpp"
