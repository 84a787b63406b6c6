#pragma once

#include "window/board/BoardLayout.h"

namespace fangkuai {

/// A readout is one thing that a scene shows, put into words for a screen reader.
struct Readout {
    QString words;
    /// The area is in device pixels, like the layout.
    QRect area;
};

/// Readouts that come and go are listed last, so that the others keep their indexes.
QList<Readout> readoutsOf(const Scene& scene, const BoardLayout& layout);
/// Returns the indexes in \a now whose words differ from those in \a before.
QList<int> changedReadouts(const QList<Readout>& before, const QList<Readout>& now);

} // namespace fangkuai
