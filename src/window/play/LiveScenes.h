#pragma once

#include "window/board/Scene.h"

#include <QCoreApplication>

namespace fangkuai {

class Gamepads;
class Preferences;
class Session;
struct PracticeMode;

/// Builds the scenes of the session's game. It adds the goals, the key legend, hints and the countdown, and conceals a
/// ranked or network game while it is paused.
class LiveScenes {
    Q_DECLARE_TR_FUNCTIONS(LiveScenes)

public:
    LiveScenes(Session& session, const PracticeMode& practiceMode, const Preferences& preferences,
               const Gamepads& gamepads)
        : session_(session), practiceMode_(practiceMode), preferences_(preferences), gamepads_(gamepads)
    {
    }

    /// Call this when the game, the bindings, the keyboard layout or the language has changed.
    void updateLegends();
    [[nodiscard]] const QList<LegendRow>& ownLegend() const { return legends_.front(); }
    [[nodiscard]] const QList<LegendRow>& rivalLegend() const { return legends_.back(); }
    /// Until it is emptied again, \a note is the caption of the player's board.
    void setNote(const QString& note) { note_ = note; }
    /// Returns the note for a key whose \a action this game does not have.
    [[nodiscard]] QString refusalText(Action action) const;
    /// Returns the note for a click on a board that only keys can play, or an empty string if nobody plays it.
    [[nodiscard]] QString keysText() const;
    [[nodiscard]] Scene of(Seat seat) const;

private:
    [[nodiscard]] bool showsLegend() const;
    [[nodiscard]] QString keyFor(Control control) const;
    void addCoaching(Scene& scene) const;
    void addPractice(Scene& scene) const;

    Session& session_;
    const PracticeMode& practiceMode_;
    const Preferences& preferences_;
    const Gamepads& gamepads_;
    std::array<QList<LegendRow>, allSeats.size()> legends_;
    QString note_;
};

} // namespace fangkuai
