#pragma once

#include "platform/audio/SoundPlayer.h"

#include <QTimer>

namespace fangkuai {

class HighScores;
class Preferences;
class Quiz;
class ReplayPlayer;
class Session;
class ExerciseRunner;
struct Options;
struct Result;

/// Says when to sound what, and keeps the audio device open only while a game, an exercise or a replay runs, or a
/// volume is being tried out.
class SoundCues : public QObject {
    Q_OBJECT

public:
    SoundCues(Session& session, const ExerciseRunner& exerciseRunner, const Quiz& quiz, ReplayPlayer& replayPlayer,
              const Preferences& preferences, const HighScores& scores, QObject* parent = nullptr);

private:
    [[nodiscard]] bool isGameMoving() const;
    void updatePlayer();
    void applyOptions(const Options& before);
    void followState();
    void followExercise();
    void followQuiz();
    void followPace();
    void followCountdown();
    void announce(const Result& result);

    const Session& session_;
    const ExerciseRunner& exerciseRunner_;
    const Quiz& quiz_;
    const ReplayPlayer& replayPlayer_;
    const Preferences& preferences_;
    const HighScores& scores_;
    SoundPlayer player_{this};
    int countdown_ = 0;

    /// Each runs for a while after its volume was changed outside a game.
    QTimer effectsPreview_{this};
    QTimer musicPreview_{this};
    QDeadlineTimer nextPreviewCue_;
};

} // namespace fangkuai
