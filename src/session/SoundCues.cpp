#include "session/SoundCues.h"

#include "session/ReplayPlayer.h"
#include "session/Session.h"
#include "storage/Preferences.h"

#include <utility>

namespace fangkuai {

SoundCues::SoundCues(Session& session, ReplayPlayer& replayPlayer, const Preferences& preferences,
                     const HighScores& scores, QObject* parent)
    : QObject(parent), session_(session), replayPlayer_(replayPlayer), preferences_(preferences), scores_(scores)
{
    const GameEngine* engine = &session.engine();
    connect(engine, &GameEngine::stateChanged, this, &SoundCues::updateDevice);
    connect(engine, &GameEngine::advanced, this, &SoundCues::followCountdown);
    connect(&replayPlayer, &ReplayPlayer::playingChanged, this, &SoundCues::updateDevice);
    connect(&preferences, &Preferences::changed, this, &SoundCues::updateDevice);
    connect(&session, &Session::finished, this, &SoundCues::announce);

    // The clatter of a computer opponent would drown the player's own moves.
    connect(engine, &GameEngine::happened, this, [this](const Event& event) {
        if (event.seat == Seat::First || session_.isHuman(event.seat))
            player_.play(event);
    });
    connect(&replayPlayer, &ReplayPlayer::happened, this, [this](const Event& event) {
        if (event.seat == Seat::First)
            player_.play(event);
    });
    updateDevice();
}

void SoundCues::updateDevice()
{
    const Options& options = preferences_.options();
    const GameEngine::State state = session_.engine().state();
    player_.setVolume(options.muted ? 0 : options.volume);
    player_.setActive(state == GameEngine::State::Running || state == GameEngine::State::Countdown
                      || replayPlayer_.isPlaying());
}

void SoundCues::followCountdown()
{
    const GameEngine& engine = session_.engine();
    if (std::exchange(countdown_, engine.countdown()) == engine.countdown())
        return;
    updateDevice();
    if (countdown_ > 0)
        player_.play(Cue::Countdown);
    else if (engine.state() == GameEngine::State::Running)
        player_.play(Cue::Go);
}

void SoundCues::announce(const Result& result)
{
    if (scores_.placeOf(result.id) == 1)
        player_.play(Cue::Record);
    else
        player_.play(result.completed ? Cue::Finished : Cue::GameOver);
}

} // namespace fangkuai
