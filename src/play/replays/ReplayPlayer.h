#pragma once

#include "base/Clock.h"
#include "game/replay/ReplayCursor.h"
#include "play/replays/ReplayLoader.h"

#include <QTimer>

namespace fangkuai {

/// Plays a verified replay in real time, at any speed.
class ReplayPlayer : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    explicit ReplayPlayer(const Clock& clock, QObject* parent = nullptr);

    /// It stands still at the start.
    void load(ReplayCursor replayCursor);
    /// Shows the same moment of a match from its other seat, and then calls \a done.
    void changeSides(const QObject* receiver, const std::function<void()>& done);

    /// At the end, playing starts over.
    void setPlaying(bool playing);
    void setSpeed(double speed);
    void seek(Millis time);
    void stepForward();
    void stepBack();
    /// The timer's slot.
    void catchUp();

    /// Makes what load() takes.
    ReplayLoader& loader() { return loader_; }
    [[nodiscard]] const ReplayCursor& replayCursor() const { return replayCursor_; }
    [[nodiscard]] bool isPlaying() const { return timer_.isActive(); }
    /// Whether the key is down, or was tapped too lately for the eye to have caught it.
    [[nodiscard]] bool showsPressed(Seat seat, Action action) const;

signals:
    void advanced();
    void happened(const fangkuai::Event& event);
    /// Time has moved other than by playing.
    void jumped();
    void playingChanged(bool playing);

private:
    void anchor();

    const Clock& clock_;
    ReplayCursor replayCursor_{Replay()};
    QTimer timer_;
    double speed_ = 1;
    /// The same moment by the clock and in the replay, so that rounding never adds up.
    Millis anchorClock_{};
    Millis anchorTime_{};
    ReplayLoader loader_;
};

} // namespace fangkuai
