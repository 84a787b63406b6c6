#pragma once

#include <QTreeWidget>

namespace fangkuai {

/// A table of moments in a replay, of which one or none is chosen. Its rows may change under the choice.
class MomentList : public QTreeWidget {
    Q_OBJECT

public:
    struct Row {
        /// What the choice holds on to.
        int key = 0;
        QStringList texts;
        QIcon icon{};
        /// For a pointer that rests on it, and for a screen reader.
        QString description{};
    };

    explicit MomentList(QWidget* parent = nullptr);

    /// One column takes the spare width, and those after it hold figures.
    void setColumns(const QStringList& headings, int wideColumn);
    /// With no signal. The choice stays with its key, or ends if that is gone.
    void setRows(const QList<Row>& rows);

    void choose(int key);
    /// With nothing chosen, it takes up the last choice again, or the first row.
    void chooseNext(int delta);
    [[nodiscard]] std::optional<int> chosenKey() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// Of the choice, which clearSelection() ends.
    void choiceChanged();

private:
    [[nodiscard]] QTreeWidgetItem* itemOf(int key) const;
    [[nodiscard]] int heightOf(int rows) const;
};

} // namespace fangkuai
