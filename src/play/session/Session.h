#pragma once

#include "play/engine/InputRouter.h"
#include "play/session/Hints.h"
#include "play/session/PauseControl.h"
#include "play/session/Recorder.h"

namespace fangkuai {

namespace net {
struct Pairing;
}
class ComputerPlayer;
class RemotePlayer;
struct Options;

/// The game at hand and who plays it: an engine with its keys, its recorder and its other players.
class Session : public QObject {
    Q_OBJECT

public:
    static constexpr double defaultWatchSpeed = 2;

    Session(Preferences& preferences, Archive& archive, const Clock& clock, QObject* parent = nullptr);
    ~Session() override;

    /// Every new game deals from \a seed, if there is one, and is unranked.
    void setSeed(std::optional<std::uint64_t> seed) { seed_ = seed; }
    /// With the options last chosen for it. It takes the place of the game underway, or else of the saved one.
    void play(GameKind kind);
    /// Like play(), with the player's handling and no other option.
    void play(Setup setup);
    /// Like play(), for a launch straight into a game: a saved game that would be missed is kept.
    void playAtLaunch(GameKind kind);
    /// Like play(), but goes on with what Playthrough::takeOver() has made of a replay.
    void takeOver(Playthrough taken);
    /// The computer plays, and nothing is recorded. A game underway becomes the saved one.
    void watch(GameKind kind);
    /// Against the player at the other end. A game underway becomes the saved one.
    void playRemote(net::Pairing pairing);
    /// The computer is to play our seat in playRemote(), at this level.
    void setStandIn(std::optional<int> level) { standInLevel_ = level; }
    [[nodiscard]] bool hasStandIn() const { return standInLevel_.has_value(); }
    void continueSavedGame();
    /// A game underway becomes the saved one. A match over the network is broken off.
    void leave();
    /// Leaves any game that is underway, and puts back the games of \a rescue.
    void restore(const Rescue& rescue);

    /// Starts the game again. Over the network it asks for a rematch, and a game that was taken over from a replay goes
    /// back to that moment.
    void restart();
    void undo() { engine_.undo(); }
    void redo() { engine_.redo(); }
    /// If offersEnding(): ends the game where it stands, and files its result like any other.
    void endGame();
    /// The keyboard has gone elsewhere: pauses, and lets go of all keys.
    void interrupt(PauseReason reason = PauseReason::Interrupted);
    void setWatchSpeed(double piecesPerSecond);

    /// The game that play() would discard, if it has a score or a board that was set up.
    [[nodiscard]] const Match* gameAtStake() const;
    [[nodiscard]] const Playthrough* savedGame() const { return recorder_.savedGame(); }
    [[nodiscard]] const Seating& seating() const { return engine_.match().seating(); }
    [[nodiscard]] bool isWatching() const { return seating().isWatched(); }
    [[nodiscard]] double watchSpeed() const { return watchSpeed_; }
    /// Null unless the latest game came of playRemote(), and has not been left.
    [[nodiscard]] const RemotePlayer* remote() const { return remote_.get(); }
    [[nodiscard]] bool isInRemoteMatch() const { return remote_ != nullptr && engine_.isUnderway(); }
    [[nodiscard]] bool offersRestart() const;
    /// Whether exactly one person is playing a game that is underway.
    [[nodiscard]] bool offersHints() const;
    /// Whether a person is playing a game that is underway and allows undo.
    [[nodiscard]] bool offersUndo() const;
    /// Whether the player may edit the board now.
    [[nodiscard]] bool offersEdits() const;
    /// Whether a person is playing a game that is underway, can be ended and has scored.
    [[nodiscard]] bool offersEnding() const;
    /// The best result of this game's table before it ended; none for a game that the computer plays.
    [[nodiscard]] const std::optional<Result>& recordToBeat() const { return recordToBeat_; }

    /// To read and to listen to. What changes the game is asked of the session.
    [[nodiscard]] const GameEngine& engine() const { return engine_; }
    /// The same engine for PracticeMode, which edits the game. No widget is given this one.
    GameEngine& editableEngine() { return engine_; }
    PauseControl& pauseControl() { return pauseControl_; }
    [[nodiscard]] const PauseControl& pauseControl() const { return pauseControl_; }
    InputRouter& input() { return input_; }
    Hints& hints() { return hints_; }

signals:
    /// The id is empty if the game was not kept.
    void finished(const fangkuai::Result& result);
    /// The score or the grade has just passed that of recordToBeat().
    void recordBeaten();
    /// savedGame() has one that was on disk.
    void savedGameFound();
    /// remote() has something new to say, and so may the pause control.
    void remoteChanged();
    /// The first or a rematch, which may come at any moment.
    void remoteMatchAboutToStart();

private:
    [[nodiscard]] Setup seeded(Setup setup) const;
    void seatPlayers(const Seating& next);
    void discardGameAtStake();
    void playTakenOver(Playthrough taken);
    void dropRemotePlayer();
    void considerSavedGame();
    void beginGame();
    void finishGame(const Result& result);
    void followRecord();
    void followScore();
    void applyHandling();
    void applyDevices();
    void applyOptions(const Options& before);

    Preferences& preferences_;
    Archive& archive_;
    const Clock& clock_;
    GameEngine engine_;
    PauseControl pauseControl_;
    Recorder recorder_;
    InputRouter input_;
    Hints hints_;
    std::array<std::unique_ptr<ComputerPlayer>, allSeats.size()> computers_;
    std::unique_ptr<RemotePlayer> remote_;
    std::optional<int> standInLevel_;
    std::optional<std::uint64_t> seed_;
    double watchSpeed_ = defaultWatchSpeed;
    std::optional<Result> recordToBeat_;
    bool beatsRecord_ = false;
};

} // namespace fangkuai
