#include "play/replays/ReplayPlayer.h"

#include <algorithm>

namespace fangkuai {
namespace {

constexpr Millis frameInterval{16};
constexpr Millis shortestShownPress{90};

} // namespace

ReplayPlayer::ReplayPlayer(const Clock& clock, QObject* parent) : QObject(parent), clock_(clock), timer_(this)
{
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(frameInterval);
    connect(&timer_, &QTimer::timeout, this, &ReplayPlayer::catchUp);
}

void ReplayPlayer::load(ReplayCursor replayCursor)
{
    setPlaying(false);
    replayCursor_ = std::move(replayCursor);
    transcriptCursor_.reset();
    seek({});
}

void ReplayPlayer::load(TranscriptCursor transcriptCursor)
{
    setPlaying(false);
    replayCursor_ = ReplayCursor(Replay());
    transcriptCursor_ = std::move(transcriptCursor);
    seek({});
}

const Playhead& ReplayPlayer::playhead() const
{
    return transcriptCursor_ ? static_cast<const Playhead&>(*transcriptCursor_) : replayCursor_;
}

Playhead& ReplayPlayer::movablePlayhead()
{
    return transcriptCursor_ ? static_cast<Playhead&>(*transcriptCursor_) : replayCursor_;
}

void ReplayPlayer::changeSides(const QObject* receiver, const std::function<void()>& done)
{
    if (transcriptCursor_) {
        transcriptCursor_ = transcriptCursor_->fromOtherSeat();
        seek(playhead().now());
        done();
        return;
    }
    Replay replay = replayCursor_.replay();
    replay.setup.seating.viewpoint = opposite(replay.setup.seating.viewpoint);
    loader_.prepare(std::move(replay), receiver, [this, done](ReplayCursor otherSide) {
        const Millis time = replayCursor_.now();
        replayCursor_ = std::move(otherSide);
        seek(time);
        done();
    });
}

void ReplayPlayer::setPlaying(bool playing)
{
    if (playing == isPlaying())
        return;
    if (playing && playhead().now() >= playhead().length())
        seek({});
    anchor();
    if (playing)
        timer_.start();
    else
        timer_.stop();
    emit playingChanged(playing);
}

void ReplayPlayer::setSpeed(double speed)
{
    speed_ = speed;
    anchor();
}

void ReplayPlayer::seek(Millis time)
{
    movablePlayhead().seek(std::clamp(time, Millis::zero(), playhead().length()));
    anchor();
    emit jumped();
    emit advanced();
}

void ReplayPlayer::stepForward()
{
    setPlaying(false);
    seek(playhead().nextPieceTime());
}

void ReplayPlayer::stepBack()
{
    setPlaying(false);
    seek(playhead().previousPieceTime());
}

void ReplayPlayer::anchor()
{
    anchorClock_ = clock_.now();
    anchorTime_ = playhead().now();
}

void ReplayPlayer::catchUp()
{
    if (!isPlaying())
        return;
    const Millis time = anchorTime_ + std::chrono::round<Millis>((clock_.now() - anchorClock_) * speed_);
    for (const Event& event : movablePlayhead().advanceTo(std::min(time, playhead().length())))
        emit happened(event);
    emit advanced();
    if (time >= playhead().length())
        setPlaying(false);
}

bool ReplayPlayer::showsPressed(Seat seat, Action action) const
{
    const std::vector<Entry>& log = replayCursor_.replay().log;
    const auto first = std::ranges::lower_bound(log, replayCursor_.now() - shortestShownPress, {}, &Entry::at);
    const auto last = std::ranges::upper_bound(log, replayCursor_.now(), {}, &Entry::at);
    const Command press = KeyChange{KeyChange::Kind::Press, action};
    return replayCursor_.match().game(seat).isHeld(action) || std::any_of(first, last, [&](const Entry& entry) {
               const auto* command = std::get_if<Command>(&entry.what);
               return entry.seat == seat && command != nullptr && *command == press;
           });
}

} // namespace fangkuai

#include "moc_ReplayPlayer.cpp"
