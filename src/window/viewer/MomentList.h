#pragma once

#include <QTreeWidget>

namespace fangkuai {

/// `MomentList` is a table of moments in a replay. At most one is chosen, and the choice survives new rows.
class MomentList : public QTreeWidget {
    Q_OBJECT

public:
    struct Row {
        /// The key identifies the row when the rows are replaced.
        int key = 0;
        QStringList texts;
        QIcon icon{};
        /// The description serves as the tool tip and for screen readers.
        QString description{};
    };

    explicit MomentList(QWidget* parent = nullptr);

    /// \a wideColumn takes the spare width, and the columns after it are aligned right, for figures.
    void setColumns(const QStringList& headings, int wideColumn);
    /// Replaces the rows without emitting a signal. The choice stays with its key, or ends if that is gone.
    void setRows(const QList<Row>& rows);

    void choose(int key);
    /// Moves the choice by \a delta rows. If nothing is chosen, it restores the last choice or takes the first row.
    void chooseNext(int delta);
    [[nodiscard]] std::optional<int> chosenKey() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// Another row was chosen, or clearSelection() has ended the choice.
    void choiceChanged();

private:
    [[nodiscard]] QTreeWidgetItem* itemOf(int key) const;
    [[nodiscard]] int heightOf(int rows) const;
};

} // namespace fangkuai
