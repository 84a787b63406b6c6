#pragma once

#include "window/board/BoardLayout.h"

namespace fangkuai {

/// One thing that a scene shows, put into words for a screen reader.
struct Readout {
    QString words;
    /// In device pixels, like the layout.
    QRect area;
};

/// Those that come and go are last, so that the others keep their places.
QList<Readout> readoutsOf(const Scene& scene, const BoardLayout& layout);
/// The places in \a now whose words are not as \a before.
QList<int> changedReadouts(const QList<Readout>& before, const QList<Readout>& now);

} // namespace fangkuai
