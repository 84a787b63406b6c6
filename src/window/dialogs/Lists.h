#pragma once

#include "data/profile/Result.h"
#include "window/text/GameTexts.h"

#include <QHeaderView>
#include <QListWidget>
#include <QTreeWidget>

// What the dialogs that list results have in common.
namespace fangkuai {

/// In the order of Table::all().
inline void listTables(QListWidget& list, Table current)
{
    for (const Table table : Table::all())
        list.addItem(GameTexts::name(table));
    list.setCurrentRow(static_cast<int>(std::max<qsizetype>(0, Table::all().indexOf(current))));
}

/// One column takes the spare width.
inline void arrangeColumns(QHeaderView& header, int wideColumn)
{
    header.setStretchLastSection(false);
    header.setSectionsMovable(false);
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setSectionResizeMode(wideColumn, QHeaderView::Stretch);
}

/// One column takes the spare width, and those after it hold figures.
inline void arrangeColumns(QTreeWidget& tree, int wideColumn)
{
    arrangeColumns(*tree.header(), wideColumn);
    for (int column = wideColumn + 1; column < tree.columnCount(); ++column)
        tree.headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

/// Aligned as its headings are.
inline QTreeWidgetItem* addRow(QTreeWidget& tree, const QStringList& texts)
{
    auto* row = new QTreeWidgetItem(&tree, texts);
    for (int column = 0; column < tree.columnCount(); ++column)
        row->setData(column, Qt::TextAlignmentRole, tree.headerItem()->data(column, Qt::TextAlignmentRole));
    return row;
}

} // namespace fangkuai
