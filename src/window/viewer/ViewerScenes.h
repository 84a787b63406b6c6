#pragma once

#include "game/core/Seating.h"
#include "window/board/Scene.h"
#include "window/kit/Clips.h"

#include <QCoreApplication>

namespace fangkuai {

class Preferences;
class ReplayPlayer;
class ReviewPanel;
class Stretch;

/// Builds what the viewer's boards show: the replay or the imported round, or the coach's line in place of it.
class ViewerScenes {
    Q_DECLARE_TR_FUNCTIONS(ViewerScenes)

public:
    ViewerScenes(const ReplayPlayer& player, const ReviewPanel& review, const Preferences& preferences)
        : player_(player), review_(review), preferences_(preferences)
    {
    }

    /// Call this when another game has been loaded.
    void reset();
    void updateLegend();
    [[nodiscard]] bool hasRival() const;
    [[nodiscard]] Scene of(Seat seat) const;
    [[nodiscard]] Clips::Filming filming(const Stretch& stretch) const;

private:
    [[nodiscard]] Scene played(Seat seat) const;
    [[nodiscard]] QString nameAt(Seat seat) const;
    void addKeys(Scene& scene, Seat seat) const;
    [[nodiscard]] QString caption() const;

    const ReplayPlayer& player_;
    const ReviewPanel& review_;
    const Preferences& preferences_;
    QList<LegendRow> legend_;
    /// The seating with which the replay was opened. The seats keep these names whichever side is shown.
    Seating originalSeating_;
};

} // namespace fangkuai
