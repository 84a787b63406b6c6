#pragma once

#include "window/board/Scene.h"

#include <QWidget>

namespace fangkuai {

/// Lists what each key does, with a column of key caps for each of one or two players.
class KeyList : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// \a second must be empty, or have the same meanings as \a first in the same order.
    void setLegends(const QList<LegendRow>& first, const QList<LegendRow>& second);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const;
    [[nodiscard]] int capWidth(const QString& key) const;
    [[nodiscard]] int columnWidth(const QList<LegendRow>& legend) const;
    [[nodiscard]] int meaningsWidth() const;

    QList<LegendRow> first_;
    QList<LegendRow> second_;
};

} // namespace fangkuai
