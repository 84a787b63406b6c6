#include "play/sound/SoundCues.h"

#include "data/storage/Preferences.h"
#include "play/replays/ReplayPlayer.h"
#include "play/session/Session.h"
#include "play/sound/MusicPace.h"
#include "play/training/ExerciseRunner.h"
#include "play/training/Quiz.h"

#include <utility>

namespace fangkuai {
namespace {

constexpr Millis previewTime{3000};
/// A slider that is dragged changes far more often, which would buzz.
constexpr Millis previewCueSpacing{200};

} // namespace

SoundCues::SoundCues(Session& session, const ExerciseRunner& exerciseRunner, const Quiz& quiz,
                     ReplayPlayer& replayPlayer, const Preferences& preferences, const HighScores& scores,
                     QObject* parent)
    : QObject(parent),
      session_(session),
      exerciseRunner_(exerciseRunner),
      quiz_(quiz),
      replayPlayer_(replayPlayer),
      preferences_(preferences),
      scores_(scores)
{
    const GameEngine* engine = &session.engine();
    connect(engine, &GameEngine::stateChanged, this, &SoundCues::followState);
    connect(engine, &GameEngine::started, &player_, &SoundPlayer::changeTune);
    connect(engine, &GameEngine::advanced, this, &SoundCues::followPace);
    connect(engine, &GameEngine::advanced, this, &SoundCues::followCountdown);
    connect(&replayPlayer, &ReplayPlayer::playingChanged, this, &SoundCues::updatePlayer);
    connect(&preferences, &Preferences::changed, this, &SoundCues::applyOptions);
    connect(&session, &Session::finished, this, &SoundCues::announce);
    connect(&session, &Session::recordBeaten, this, [this] { player_.play(Cue::Record); });

    // The clatter of a computer opponent would drown the player's own moves.
    connect(engine, &GameEngine::happened, this, [this](const Event& event) {
        if (event.seat == session_.seating().viewpoint || session_.seating().isLocal(event.seat))
            player_.play(event);
    });
    connect(&replayPlayer, &ReplayPlayer::happened, this, [this](const Event& event) {
        if (event.seat == replayPlayer_.replayCursor().match().viewpoint())
            player_.play(event);
    });

    for (const GameEngine* still : {&exerciseRunner.engine(), &quiz.board().engine()}) {
        connect(still, &GameEngine::happened, this, [this](const Event& event) { player_.play(event); });
        connect(still, &GameEngine::stateChanged, this, &SoundCues::updatePlayer);
    }
    connect(&quiz, &Quiz::stateChanged, this, &SoundCues::followQuiz);
    connect(&exerciseRunner, &ExerciseRunner::stateChanged, this, &SoundCues::followExercise);

    for (QTimer* preview : {&effectsPreview_, &musicPreview_}) {
        preview->setSingleShot(true);
        preview->setInterval(previewTime);
        connect(preview, &QTimer::timeout, this, &SoundCues::updatePlayer);
    }
    updatePlayer();
}

bool SoundCues::isGameMoving() const
{
    const GameEngine::State state = session_.engine().state();
    return state == GameEngine::State::Running || state == GameEngine::State::Countdown;
}

void SoundCues::updatePlayer()
{
    const Options& options = preferences_.options();
    player_.setVolume(options.muted ? 0 : options.volume);
    const bool isTraining = exerciseRunner_.engine().state() == GameEngine::State::Running
        || quiz_.board().engine().state() == GameEngine::State::Running;
    player_.setActive(isGameMoving() || isTraining || replayPlayer_.isPlaying() || effectsPreview_.isActive());
    player_.setMusicVolume(options.muted || !options.music ? 0 : options.musicVolume);
    player_.setMusicPlaying(session_.engine().state() == GameEngine::State::Running || musicPreview_.isActive());
}

void SoundCues::applyOptions(const Options& before)
{
    const Options& options = preferences_.options();
    const bool previewsEffects = !isGameMoving() && options.volume != before.volume;
    if (previewsEffects)
        effectsPreview_.start();
    if (!isGameMoving() && options.musicVolume != before.musicVolume)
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

void SoundCues::followExercise()
{
    if (exerciseRunner_.state() == ExerciseRunner::State::Solved)
        player_.play(Cue::Finished);
    else if (exerciseRunner_.state() == ExerciseRunner::State::Failed)
        player_.play(Cue::Countdown); // A short note: the tune of a lost game is too much for a slip.
}

void SoundCues::followQuiz()
{
    if (quiz_.state() == Quiz::State::Passed)
        player_.play(Cue::Finished);
    else if (quiz_.state() == Quiz::State::Failed || quiz_.state() == Quiz::State::OutOfReach)
        player_.play(Cue::Countdown);
}

void SoundCues::followPace()
{
    const GameEngine& engine = session_.engine();
    player_.setMusicPace(engine.isUnderway() ? musicPaceOf(engine.match().game()) : 1);
}

void SoundCues::followCountdown()
{
    const GameEngine& engine = session_.engine();
    if (std::exchange(countdown_, engine.countdown()) == engine.countdown())
        return;
    updatePlayer();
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

#include "moc_SoundCues.cpp"
