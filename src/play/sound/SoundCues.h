#pragma once

#include "platform/audio/SoundPlayer.h"

#include <QTimer>

namespace fangkuai {

class GameEngine;
class HighScores;
class Preferences;
class ReplayPlayer;
struct Options;
struct Result;

/// Decides which sound plays when. It keeps the audio device open only while a game, an exercise or a replay runs, or a
/// volume is being tried out.
class SoundCues : public QObject {
    Q_OBJECT

public:
    SoundCues(const ReplayPlayer& replayPlayer, const Preferences& preferences, const HighScores& scores,
              QObject* parent = nullptr);

    /// Plays the sounds of \a engine instead of those of the previous one. \a engine may be null.
    void follow(const GameEngine* engine, bool withMusic);
    void announceResult(const Result& result);
    /// Plays the sound for a running game that has just passed the record.
    void announceRecord() { player_.play(Cue::Record); }
    /// Plays the sound for the end of an attempt at an exercise or a quiz question.
    void announceVerdict(bool passed);

private:
    [[nodiscard]] bool isEngineTicking() const;
    void updatePlayer();
    void applyOptions(const Options& before);
    void followState();
    void followPlace();
    void followPace();
    void followCountdown();

    const ReplayPlayer& replayPlayer_;
    const Preferences& preferences_;
    const HighScores& scores_;
    const GameEngine* engine_ = nullptr;
    bool hasMusic_ = false;
    SoundPlayer player_{this};
    int countdown_ = 0;

    /// Each of these timers runs for a while after its volume was changed outside a game.
    QTimer effectsPreview_{this};
    QTimer musicPreview_{this};
    QDeadlineTimer nextPreviewCue_;
};

} // namespace fangkuai
