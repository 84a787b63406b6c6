#include "play/replays/ReplayPlayer.h"

#include <algorithm>

namespace fangkuai {
namespace {

constexpr Millis frame{16};
constexpr Millis afterglow{90};

} // namespace

ReplayPlayer::ReplayPlayer(const Clock& clock, QObject* parent) : QObject(parent), clock_(clock), timer_(this)
{
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(frame);
    connect(&timer_, &QTimer::timeout, this, &ReplayPlayer::catchUp);
}

void ReplayPlayer::load(Playback playback)
{
    setPlaying(false);
    playback_ = std::move(playback);
    seek({});
}

void ReplayPlayer::changeSides(const QObject* receiver, const std::function<void()>& done)
{
    Replay replay = playback_.replay();
    replay.setup.seating.viewpoint = opposite(replay.setup.seating.viewpoint);
    loader_.prepare(std::move(replay), receiver, [this, done](Playback otherSide) {
        const Millis time = playback_.now();
        playback_ = std::move(otherSide);
        seek(time);
        done();
    });
}

void ReplayPlayer::setPlaying(bool playing)
{
    if (playing == isPlaying())
        return;
    if (playing && playback_.now() >= playback_.length())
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
    playback_.seek(std::clamp(time, Millis::zero(), playback_.length()));
    anchor();
    emit jumped();
    emit advanced();
}

void ReplayPlayer::stepForward()
{
    setPlaying(false);
    seek(playback_.nextPieceTime());
}

void ReplayPlayer::stepBack()
{
    setPlaying(false);
    seek(playback_.previousPieceTime());
}

void ReplayPlayer::anchor()
{
    anchorClock_ = clock_.now();
    anchorTime_ = playback_.now();
}

void ReplayPlayer::catchUp()
{
    if (!isPlaying())
        return;
    const Millis time = anchorTime_ + std::chrono::round<Millis>((clock_.now() - anchorClock_) * speed_);
    for (const Event& event : playback_.advanceTo(std::min(time, playback_.length())))
        emit happened(event);
    emit advanced();
    if (time >= playback_.length())
        setPlaying(false);
}

bool ReplayPlayer::showsPressed(Seat seat, Action action) const
{
    const std::vector<Entry>& log = playback_.replay().log;
    const auto first = std::ranges::lower_bound(log, playback_.now() - afterglow, {}, &Entry::at);
    const auto last = std::ranges::upper_bound(log, playback_.now(), {}, &Entry::at);
    const Command press = KeyChange{KeyChange::Kind::Press, action};
    return playback_.match().game(seat).isHeld(action) || std::any_of(first, last, [&](const Entry& entry) {
               const auto* command = std::get_if<Command>(&entry.what);
               return entry.seat == seat && command != nullptr && *command == press;
           });
}

} // namespace fangkuai

#include "moc_ReplayPlayer.cpp"
