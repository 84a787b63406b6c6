#pragma once

#include "window/practice/OddsModel.h"

#include <QStyledItemDelegate>

namespace fangkuai {

class Appearance;

/// Paints a solution as a picture above its figures, and a failing queue as a row of coloured letters.
class OddsDelegate : public QStyledItemDelegate {
public:
    OddsDelegate(const OddsModel& model, const Appearance& appearance, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintSolution(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area, int row) const;
    void paintQueue(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area, int row) const;

    const OddsModel& model_;
    const Appearance& appearance_;
};

} // namespace fangkuai
