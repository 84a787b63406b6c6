#include "play/sound/SoundCues.h"

#include "data/journey/Journey.h"
#include "data/profile/HighScores.h"
#include "data/storage/Preferences.h"
#include "play/engine/GameEngine.h"
#include "play/replays/ReplayPlayer.h"
#include "play/sound/MusicPace.h"

#include <utility>

namespace fangkuai {
namespace {

constexpr Millis previewTime{3000};
/// Preview sounds are at least this far apart, because one for every step of a dragged slider would buzz.
constexpr Millis previewCueSpacing{200};

} // namespace

SoundCues::SoundCues(const ReplayPlayer& replayPlayer, const Preferences& preferences, const HighScores& scores,
                     QObject* parent)
    : QObject(parent), replayPlayer_(replayPlayer), preferences_(preferences), scores_(scores)
{
    connect(&preferences, &Preferences::changed, this, &SoundCues::applyOptions);
    connect(&replayPlayer, &ReplayPlayer::playingChanged, this, &SoundCues::updatePlayer);
    connect(&replayPlayer, &ReplayPlayer::happened, this, [this](const Event& event) {
        if (event.seat == replayPlayer_.viewpoint())
            player_.play(event);
    });
    for (QTimer* preview : {&effectsPreview_, &musicPreview_}) {
        preview->setSingleShot(true);
        preview->setInterval(previewTime);
        connect(preview, &QTimer::timeout, this, &SoundCues::updatePlayer);
    }
    updatePlayer();
}

void SoundCues::follow(const GameEngine* engine, bool withMusic)
{
    if (engine_ != nullptr)
        engine_->disconnect(this);
    engine_ = engine;
    hasMusic_ = engine != nullptr && withMusic;
    followPlace();
    followPace();
    updatePlayer();
    if (engine == nullptr)
        return;

    connect(engine, &GameEngine::stateChanged, this, hasMusic_ ? &SoundCues::followState : &SoundCues::updatePlayer);
    connect(engine, &GameEngine::advanced, this, &SoundCues::followPace);
    connect(engine, &GameEngine::advanced, this, &SoundCues::followCountdown);
    if (hasMusic_)
        connect(engine, &GameEngine::started, this, [this] {
            followPlace();
            player_.changeTune();
        });
    // An opponent's moves are silent unless a person at this computer makes them, or they would drown the player's own.
    connect(engine, &GameEngine::happened, this, [this](const Event& event) {
        const Seating& seating = engine_->match().seating();
        if (event.seat == seating.viewpoint || seating.isLocal(event.seat))
            player_.play(event);
    });
}

bool SoundCues::isEngineTicking() const
{
    return engine_ != nullptr && engine_->isTicking();
}

void SoundCues::updatePlayer()
{
    const Options& options = preferences_.options();
    player_.setVolume(options.muted ? 0 : options.volume);
    player_.setActive(isEngineTicking() || replayPlayer_.isPlaying() || effectsPreview_.isActive());
    player_.setMusicVolume(options.muted || !options.music ? 0 : options.musicVolume);
    player_.setMusicPlaying((hasMusic_ && engine_->state() == GameEngine::State::Running) || musicPreview_.isActive());
}

void SoundCues::applyOptions(const Options& before)
{
    const Options& options = preferences_.options();
    const bool isInGame = hasMusic_ && isEngineTicking();
    const bool previewsEffects = !isInGame && options.volume != before.volume;
    if (previewsEffects)
        effectsPreview_.start();
    if (!isInGame && options.musicVolume != before.musicVolume)
        musicPreview_.start();
    updatePlayer();

    if (previewsEffects && nextPreviewCue_.hasExpired()) {
        nextPreviewCue_.setRemainingTime(previewCueSpacing);
        player_.play(Cue::Preview);
    }
}

void SoundCues::followState()
{
    effectsPreview_.stop();
    musicPreview_.stop();
    followPace();
    updatePlayer();
}

void SoundCues::announceVerdict(bool passed)
{
    // A failure gets a short note, because the tune of a lost game is too much for a slip.
    player_.play(passed ? Cue::Finished : Cue::Countdown);
}

void SoundCues::followPlace()
{
    if (!hasMusic_ || engine_->state() == GameEngine::State::Idle)
        return;
    const Stage* stage = stageOf(engine_->match().setup());
    player_.setPlace(stage != nullptr ? std::optional(stage->place) : std::nullopt);
}

void SoundCues::followPace()
{
    player_.setMusicPace(hasMusic_ && engine_->isUnderway() ? musicPaceOf(engine_->match().game()) : 1);
}

void SoundCues::followCountdown()
{
    if (std::exchange(countdown_, engine_->countdown()) == engine_->countdown())
        return;
    updatePlayer();
    if (countdown_ > 0)
        player_.play(Cue::Countdown);
    else if (engine_->state() == GameEngine::State::Running)
        player_.play(Cue::Go);
}

void SoundCues::announceResult(const Result& result)
{
    if (scores_.placeOf(result.id) == 1)
        player_.play(Cue::Record);
    else
        player_.play(result.completed ? Cue::Finished : Cue::GameOver);
}

} // namespace fangkuai

#include "moc_SoundCues.cpp"
