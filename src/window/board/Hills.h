#pragma once

#include <QColor>
#include <QList>

class QPainter;

namespace fangkuai {

/// A range of hills, in units of the landscape's height, with y downward.
struct Hills {
    struct Peak {
        qreal x;
        qreal top;
        qreal halfWidth;
    };

    QList<Peak> peaks;
    /// Where they have dissolved altogether.
    qreal foot = 1;
    /// Distant hills are translucent.
    QColor ink;
    /// What the ink thins to, away from the ridge.
    QColor thinned;
    /// From 0, a flat wash for the far distance, to 1, with folds, an outline and shrubs.
    qreal detail = 0;
    int seed = 0;

    [[nodiscard]] qreal ridgeAt(qreal x) const;
    /// As far as \a painter's clip reaches, which must be set.
    void paint(QPainter& painter) const;
};

} // namespace fangkuai
