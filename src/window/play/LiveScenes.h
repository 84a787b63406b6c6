#pragma once

#include "window/board/Scene.h"

#include <QCoreApplication>

namespace fangkuai {

class Gamepads;
class Preferences;
class Session;
struct PracticeMode;

/// Puts the session's game into scenes: with its keys, its hints, its countdown, and hidden in a pause.
class LiveScenes {
    Q_DECLARE_TR_FUNCTIONS(LiveScenes)

public:
    LiveScenes(Session& session, const PracticeMode& practiceMode, const Preferences& preferences,
               const Gamepads& gamepads)
        : session_(session), practiceMode_(practiceMode), preferences_(preferences), gamepads_(gamepads)
    {
    }

    /// To be called when the game, the keys, their layout or the language have changed.
    void updateLegends();
    [[nodiscard]] const QList<LegendRow>& ownLegend() const { return legends_.front(); }
    [[nodiscard]] const QList<LegendRow>& rivalLegend() const { return legends_.back(); }
    [[nodiscard]] Scene of(Seat seat) const;

private:
    [[nodiscard]] bool showsLegend() const;
    void addCoaching(Scene& scene) const;
    void addPractice(Scene& scene) const;

    Session& session_;
    const PracticeMode& practiceMode_;
    const Preferences& preferences_;
    const Gamepads& gamepads_;
    std::array<QList<LegendRow>, allSeats.size()> legends_;
};

} // namespace fangkuai
