#pragma once

#include "base/Clock.h"
#include "data/import/TranscriptCursor.h"
#include "game/replay/ReplayCursor.h"
#include "play/replays/ReplayLoader.h"

#include <QTimer>

namespace fangkuai {

/// Plays a verified replay, or a round that was imported, in real time, at any speed.
class ReplayPlayer : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    explicit ReplayPlayer(const Clock& clock, QObject* parent = nullptr);

    /// Loads a replay, and pauses at its start.
    void load(ReplayCursor replayCursor);
    void load(TranscriptCursor transcriptCursor);
    /// Shows the same moment of a match from its other seat, and then calls \a done.
    void changeSides(const QObject* receiver, const std::function<void()>& done);

    /// Plays or pauses. If the replay is at its end, playing starts it over.
    void setPlaying(bool playing);
    void setSpeed(double speed);
    void seek(Millis time);
    void stepForward();
    void stepBack();
    /// Advances the replay to the present. The timer calls this for each frame.
    void catchUp();

    /// Returns the loader that builds the cursors for load().
    ReplayLoader& loader() { return loader_; }
    [[nodiscard]] const Playhead& playhead() const;
    /// The replay is empty while an imported round is loaded.
    [[nodiscard]] const ReplayCursor& replayCursor() const { return replayCursor_; }
    [[nodiscard]] const std::optional<TranscriptCursor>& transcriptCursor() const { return transcriptCursor_; }
    /// Returns the seat that is being followed.
    [[nodiscard]] Seat viewpoint() const { return transcriptCursor_ ? Seat::First : replayCursor_.match().viewpoint(); }
    [[nodiscard]] bool isPlaying() const { return timer_.isActive(); }
    /// Whether the key is down, or was tapped so recently that it must still be shown for the tap to be seen.
    [[nodiscard]] bool showsPressed(Seat seat, Action action) const;

signals:
    void advanced();
    void happened(const fangkuai::Event& event);
    /// The position in the replay has changed by a seek, rather than by playing.
    void jumped();
    void playingChanged(bool playing);

private:
    Playhead& movablePlayhead();
    void anchor();

    const Clock& clock_;
    ReplayCursor replayCursor_{Replay()};
    std::optional<TranscriptCursor> transcriptCursor_;
    QTimer timer_;
    double speed_ = 1;
    /// These two are the same moment by the clock and in the replay. Time is measured from there, so that rounding
    /// errors never add up.
    Millis anchorClock_{};
    Millis anchorTime_{};
    ReplayLoader loader_;
};

} // namespace fangkuai
