#include "window/viewer/MomentList.h"

#include "window/kit/Zoom.h"

#include <QHeaderView>
#include <QScrollBar>

#include <algorithm>

namespace fangkuai {
namespace {

int keyOf(const QTreeWidgetItem& item)
{
    return item.data(0, Qt::UserRole).toInt();
}

} // namespace

MomentList::MomentList(QWidget* parent) : QTreeWidget(parent)
{
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A click leaves the focus with the page, whose arrow keys also step through the variation.
    setFocusPolicy(Qt::TabFocus);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &MomentList::choiceChanged);
}

void MomentList::setColumns(const QStringList& headings, int wideColumn)
{
    setColumnCount(static_cast<int>(headings.size()));
    setHeaderLabels(headings);
    for (int column = 0; column < columnCount(); ++column) {
        header()->setSectionResizeMode(column,
                                       column == wideColumn ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
        const Qt::Alignment side = column > wideColumn ? Qt::AlignRight : Qt::AlignLeft;
        headerItem()->setData(column, Qt::TextAlignmentRole, (side | Qt::AlignVCenter).toInt());
    }
}

void MomentList::setRows(const QList<Row>& rows)
{
    const QSignalBlocker blocker(this);
    const std::optional<int> chosen = chosenKey();
    const std::optional<int> current = currentItem() != nullptr ? std::optional(keyOf(*currentItem())) : std::nullopt;
    const int scrolledTo = verticalScrollBar()->value();

    // The items are filled before they are added: each change to one that is in the list measures its whole column.
    QList<QTreeWidgetItem*> items;
    for (const Row& row : rows) {
        QTreeWidgetItem* item = items.emplace_back(new QTreeWidgetItem(row.texts));
        item->setData(0, Qt::UserRole, row.key);
        item->setIcon(0, row.icon);
        item->setData(0, Qt::AccessibleDescriptionRole, row.description);
        for (int column = 0; column < columnCount(); ++column) {
            item->setToolTip(column, row.description);
            item->setData(column, Qt::TextAlignmentRole, headerItem()->data(column, Qt::TextAlignmentRole));
        }
    }
    clear();
    addTopLevelItems(items);

    if (QTreeWidgetItem* item = current ? itemOf(*current) : nullptr)
        setCurrentItem(item, 0, QItemSelectionModel::NoUpdate);
    if (chosen)
        choose(*chosen);
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolledTo);
    updateGeometry();
}

void MomentList::choose(int key)
{
    if (QTreeWidgetItem* item = itemOf(key))
        setCurrentItem(item, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void MomentList::chooseNext(int delta)
{
    if (topLevelItemCount() == 0)
        return;
    const int row = indexOfTopLevelItem(currentItem()) + (chosenKey() ? delta : 0);
    choose(keyOf(*topLevelItem(std::clamp(row, 0, topLevelItemCount() - 1))));
}

std::optional<int> MomentList::chosenKey() const
{
    const QList<QTreeWidgetItem*> items = selectedItems();
    return items.isEmpty() ? std::nullopt : std::optional(keyOf(*items.front()));
}

QTreeWidgetItem* MomentList::itemOf(int key) const
{
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (keyOf(*topLevelItem(row)) == key)
            return topLevelItem(row);
    }
    return nullptr;
}

QSize MomentList::sizeHint() const
{
    return {zoomed(this, 200), heightOf(std::clamp(topLevelItemCount(), 1, 10))};
}

QSize MomentList::minimumSizeHint() const
{
    return {zoomed(this, 200), heightOf(std::clamp(topLevelItemCount(), 1, 3))};
}

int MomentList::heightOf(int rows) const
{
    const int row = std::max(sizeHintForRow(0), fontMetrics().height());
    return rows * row + (isHeaderHidden() ? 0 : header()->sizeHint().height()) + 2 * frameWidth();
}

} // namespace fangkuai

#include "moc_MomentList.cpp"
