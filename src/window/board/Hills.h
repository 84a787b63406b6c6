#pragma once

#include <QColor>
#include <QList>

class QPainter;

namespace fangkuai {

/// Describes and paints a range of hills. The unit is the landscape's height, and y runs downward.
struct Hills {
    struct Peak {
        qreal x;
        qreal top;
        qreal halfWidth;
    };

    QList<Peak> peaks;
    /// The y at which the hills have faded completely into mist.
    qreal foot = 1;
    /// Distant hills have a translucent ink.
    QColor ink;
    /// The colour that the ink thins to, away from the ridge.
    QColor thinned;
    /// This goes from 0, a flat wash for the far distance, to 1, which has folds, an outline and shrubs.
    qreal detail = 0;
    int seed = 0;

    [[nodiscard]] qreal ridgeAt(qreal x) const;
    /// Paints only as far as the clip of \a painter reaches, so a clip must be set.
    void paint(QPainter& painter) const;
};

} // namespace fangkuai
