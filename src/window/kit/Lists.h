#pragma once

#include "data/profile/Result.h"
#include "window/text/GameTexts.h"

#include <QHeaderView>
#include <QListWidget>
#include <QTreeWidget>

// These helpers are shared by the panels that list results.
namespace fangkuai {

/// Fills \a list with the names of Table::all(), in that order, and selects \a current.
inline void listTables(QListWidget& list, Table current)
{
    for (const Table table : Table::all())
        list.addItem(GameTexts::name(table));
    list.setCurrentRow(static_cast<int>(std::max<qsizetype>(0, Table::all().indexOf(current))));
}

/// Gives the spare width to \a wideColumn, and fits the other columns to their contents.
inline void arrangeColumns(QHeaderView& header, int wideColumn)
{
    header.setStretchLastSection(false);
    header.setSectionsMovable(false);
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setSectionResizeMode(wideColumn, QHeaderView::Stretch);
}

/// Gives the spare width to \a wideColumn, and aligns the headings after it to the right, for figures.
inline void arrangeColumns(QTreeWidget& tree, int wideColumn)
{
    arrangeColumns(*tree.header(), wideColumn);
    for (int column = wideColumn + 1; column < tree.columnCount(); ++column)
        tree.headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

/// Appends a row whose cells are aligned as their headings are.
inline QTreeWidgetItem* addRow(QTreeWidget& tree, const QStringList& texts)
{
    auto* row = new QTreeWidgetItem(&tree, texts);
    for (int column = 0; column < tree.columnCount(); ++column)
        row->setData(column, Qt::TextAlignmentRole, tree.headerItem()->data(column, Qt::TextAlignmentRole));
    return row;
}

} // namespace fangkuai
