#pragma once

#include "window/board/Scene.h"
#include "window/kit/Context.h"

#include <QCoreApplication>

namespace fangkuai {

/// Puts the session's game into scenes: with its keys, its hints, its countdown, and hidden in a pause.
class LiveScenes {
    Q_DECLARE_TR_FUNCTIONS(LiveScenes)

public:
    explicit LiveScenes(const Context& context) : context_(context) {}

    /// To be called when the game, the keys, their layout or the language have changed.
    void updateLegends();
    [[nodiscard]] const QList<LegendRow>& ownLegend() const { return legends_.front(); }
    [[nodiscard]] const QList<LegendRow>& rivalLegend() const { return legends_.back(); }
    [[nodiscard]] Scene of(Seat seat) const;

private:
    [[nodiscard]] bool showsLegend() const;
    void addCoaching(Scene& scene) const;
    void addPractice(Scene& scene) const;

    Context context_;
    std::array<QList<LegendRow>, allSeats.size()> legends_;
};

} // namespace fangkuai
