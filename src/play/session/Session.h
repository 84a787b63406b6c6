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
struct Placement;
enum class Activity : std::uint8_t;

/// Owns the current game: its engine, the player's input, its recorder, and any computer or remote players.
class Session : public QObject {
    Q_OBJECT

public:
    static constexpr double defaultWatchSpeed = 2;

    Session(Preferences& preferences, Archive& archive, const Clock& clock, QObject* parent = nullptr);
    ~Session() override;

    /// If \a seed is set, every new game is dealt from it and is unranked.
    void setSeed(std::optional<std::uint64_t> seed) { seed_ = seed; }
    /// Tells the session of the other players, whom a match may seat.
    void setRoster(const Roster& roster) { roster_ = roster; }
    /// Returns the setup for \a kind as it was last chosen.
    [[nodiscard]] Setup setupFor(GameKind kind) const;
    /// Returns the setup of a \a stage of the journey, with the players in their seats.
    [[nodiscard]] Setup setupFor(const Setup& stage) const;

    /// Starts a game from \a setup, to which only the players' handling is added. It replaces the unfinished game of
    /// the same GameSlot. Any other game that is underway becomes a saved game.
    void play(Setup setup);
    /// Starts a game straight from the command line. It gives up no saved game that has any progress.
    void playAtLaunch(GameKind kind);
    /// Continues a game that Playthrough::takeOver() has made from a replay. It replaces a game as play() does.
    void takeOver(Playthrough taken);
    /// Lets the computer play a game, which is not recorded. A game underway becomes a saved game.
    void watch(GameKind kind);
    /// Starts a network match against the player of \a pairing. A game underway becomes a saved game.
    void playRemote(net::Pairing pairing);
    /// If \a animal is set, it plays the local seat of network matches.
    void setStandIn(std::optional<Animal> animal) { standIn_ = animal; }
    [[nodiscard]] bool hasStandIn() const { return standIn_.has_value(); }
    /// Goes back to the unfinished game of \a slot, paused. Any other game that is underway becomes a saved game.
    void continueGame(GameSlot slot);
    /// Leaves the game underway, which becomes a saved game. A network match is broken off instead.
    void leave();
    /// Leaves the game underway and lets go of the saved games. The next leave() finds them again.
    void releaseGames();

    /// Starts the game again. Over the network it asks for a rematch, and a game that was taken over from a replay goes
    /// back to that moment.
    void restart();
    /// These two play the viewpoint's board for the mouse.
    void tap(Action action);
    void place(const Placement& placement);
    void undo() { engine_.undo(); }
    void redo() { engine_.redo(); }
    /// Ends the game where it stands, and files its result like any other. It does nothing unless offersEnding().
    void endGame();
    /// Pauses the game and releases all keys. Call it when the board loses the keyboard.
    void interrupt(PauseReason reason = PauseReason::Interrupted);
    void setWatchSpeed(double piecesPerSecond);

    /// Returns the game that is underway or saved in \a slot, or null if there is none.
    [[nodiscard]] const Playthrough* unfinishedGame(GameSlot slot) const;
    /// Returns the game that a new one in \a slot would discard, or null if there is none. One that is being played
    /// counts only once it has a score or a move to undo.
    [[nodiscard]] const Match* gameAtStake(GameSlot slot) const;
    /// Returns the saved game that was played last, or null if there is none.
    [[nodiscard]] const Playthrough* savedGame() const;
    /// Returns all saved games, the most recently played last.
    [[nodiscard]] const QList<SavedGame>& savedGames() const { return recorder_.savedGames(); }
    [[nodiscard]] const Seating& seating() const { return engine_.match().seating(); }
    [[nodiscard]] bool isWatching() const { return seating().isWatched(); }
    [[nodiscard]] bool isStage() const { return engine_.match().setup().kind == GameKind::Journey; }
    [[nodiscard]] double watchSpeed() const { return watchSpeed_; }
    /// Returns null unless the latest game is a network match that has not been left.
    [[nodiscard]] const RemotePlayer* remote() const { return remote_.get(); }
    [[nodiscard]] bool isInRemoteMatch() const { return remote_ != nullptr && engine_.isUnderway(); }
    [[nodiscard]] bool offersRestart() const;
    /// Whether exactly one person is playing a game that is underway, and is not filling a picture.
    [[nodiscard]] bool offersHints() const;
    /// Whether a person is playing a game that is underway and allows undo.
    [[nodiscard]] bool offersUndo() const;
    /// Whether the player may edit the board now.
    [[nodiscard]] bool offersEdits() const;
    /// Whether a person is playing a game that is underway, can be ended and has scored.
    [[nodiscard]] bool offersEnding() const;
    /// Returns the player's own best in this game's table from before the game ended, or nothing if the computer plays.
    [[nodiscard]] const std::optional<Result>& recordToBeat() const { return recordToBeat_; }

    /// The engine is read-only here, because changes to the game go through the session.
    [[nodiscard]] const GameEngine& engine() const { return engine_; }
    /// Returns the engine for PracticeMode, which edits the game. No widget is given this access.
    GameEngine& editableEngine() { return engine_; }
    PauseControl& pauseControl() { return pauseControl_; }
    [[nodiscard]] const PauseControl& pauseControl() const { return pauseControl_; }
    InputRouter& input() { return input_; }
    Hints& hints() { return hints_; }

signals:
    /// A game has ended. The result's id is empty if the game was not recorded.
    void finished(const fangkuai::Result& result);
    /// The score or the grade has just passed that of recordToBeat().
    void recordBeaten();
    /// Unfinished games have been found on disk.
    void savedGamesFound();
    /// The state of remote() has changed, and the reason for a pause may have changed with it.
    void remoteChanged();
    /// A network match is about to start. It may be a rematch, which can begin at any moment.
    void remoteMatchAboutToStart();

private:
    [[nodiscard]] Setup seeded(Setup setup) const;
    void seatPlayers(const Seating& next);
    /// Whether a game that can be continued later is underway in \a slot.
    [[nodiscard]] bool isPlayingIn(GameSlot slot) const;
    void vacate(GameSlot slot);
    void putGameAside();
    void resumeSavedGame(GameSlot slot);
    void playTakenOver(Playthrough taken);
    void dropRemotePlayer();
    void followSavedGames();
    void beginGame();
    void finishGame(const Result& result);
    /// Stores what the player did last, which is \a usual unless the game is a stage.
    void noteActivity(Activity usual);
    void updateRecordToBeat();
    void followScore();
    void applyHandling();
    void applyDevices();
    void applyOptions(const Options& before);

    Preferences& preferences_;
    Archive& archive_;
    const Clock& clock_;
    Roster roster_;
    GameEngine engine_;
    PauseControl pauseControl_;
    Recorder recorder_;
    InputRouter input_;
    Hints hints_;
    std::array<std::unique_ptr<ComputerPlayer>, allSeats.size()> computers_;
    std::unique_ptr<RemotePlayer> remote_;
    std::optional<Animal> standIn_;
    std::optional<std::uint64_t> seed_;
    double watchSpeed_ = defaultWatchSpeed;
    std::optional<Result> recordToBeat_;
    bool beatsRecord_ = false;
};

} // namespace fangkuai
