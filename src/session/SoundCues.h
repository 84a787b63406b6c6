#pragma once

#include "sdl/SoundPlayer.h"

namespace fangkuai {

class HighScores;
class Preferences;
class ReplayPlayer;
class Session;
struct Result;

/// Says when to sound what, and keeps the audio device open only while a game or a replay moves.
class SoundCues : public QObject {
    Q_OBJECT

public:
    SoundCues(Session& session, ReplayPlayer& replayPlayer, const Preferences& preferences, const HighScores& scores,
              QObject* parent = nullptr);

private:
    void updateDevice();
    void followCountdown();
    void announce(const Result& result);

    const Session& session_;
    const ReplayPlayer& replayPlayer_;
    const Preferences& preferences_;
    const HighScores& scores_;
    SoundPlayer player_;
    int countdown_ = 0;
};

} // namespace fangkuai
