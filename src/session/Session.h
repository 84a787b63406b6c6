#pragma once

#include "devices/InputRouter.h"
#include "session/Hints.h"
#include "session/Practice.h"
#include "session/Recorder.h"

namespace fangkuai {

class ComputerPlayer;
struct Options;

/// The game at hand and who plays it: an engine with its keys, its recorder and its computer players.
class Session : public QObject {
    Q_OBJECT

public:
    enum class SavedGamePolicy : std::uint8_t { Discard, KeepIfScored };

    static constexpr double defaultWatchSpeed = 2;

    Session(Preferences& preferences, Archive& archive, const Clock& clock, QObject* parent = nullptr);
    ~Session() override;

    /// Every new game deals from \a seed, if there is one, and is unranked.
    void setSeed(std::optional<std::uint64_t> seed) { seed_ = seed; }
    /// With the options last chosen for it. It takes the place of the game underway, or else of the saved one.
    void play(GameKind kind, SavedGamePolicy policy = SavedGamePolicy::Discard);
    /// Like play(), but unranked and from \a time in \a replay.
    void takeOver(const Replay& replay, Millis time);
    /// The computer plays, and nothing is recorded. A game underway becomes the saved one.
    void watch(GameKind kind);
    void continueSavedGame();
    /// A game underway becomes the saved one.
    void leave();

    void restart();
    void togglePause();
    /// The keyboard has gone elsewhere: pauses, and lets go of all keys.
    void interrupt();
    void setWatchSpeed(double piecesPerSecond);

    /// The game that play() would discard, if it has a score or a board that was set up.
    [[nodiscard]] const Match* gameAtStake() const;
    [[nodiscard]] const Playthrough* savedGame() const { return recorder_.savedGame(); }
    [[nodiscard]] bool isWatching() const { return watching_; }
    [[nodiscard]] double watchSpeed() const { return watchSpeed_; }
    [[nodiscard]] bool isHuman(Seat seat) const { return computers_[indexOf(seat)] == nullptr; }
    /// Whether exactly one person is playing a game that is underway.
    [[nodiscard]] bool offersHints() const;
    /// The best result of this game's table as it began; none for a game that the computer plays.
    [[nodiscard]] const std::optional<Result>& recordToBeat() const { return recordToBeat_; }

    GameEngine& engine() { return engine_; }
    [[nodiscard]] const GameEngine& engine() const { return engine_; }
    InputRouter& input() { return input_; }
    Hints& hints() { return hints_; }
    Practice& practice() { return practice_; }

signals:
    /// The id is empty if the game was not kept.
    void finished(const fangkuai::Result& result);
    /// The score has just passed that of recordToBeat().
    void recordBeaten();
    void problem(const QString& message);

private:
    [[nodiscard]] Setup setupFor(GameKind kind) const;
    void seatPlayers(const Setup& setup, bool watching);
    void makeWay(SavedGamePolicy policy);
    [[nodiscard]] Handling handlingFor(Seat seat) const;
    void beginGame();
    void followScore();
    void applyHandling();
    void applyOptions(const Options& before);

    Preferences& preferences_;
    Archive& archive_;
    GameEngine engine_;
    Recorder recorder_;
    InputRouter input_;
    Hints hints_;
    Practice practice_;
    std::array<std::unique_ptr<ComputerPlayer>, allSeats.size()> computers_;
    std::optional<std::uint64_t> seed_;
    bool watching_ = false;
    double watchSpeed_ = defaultWatchSpeed;
    std::optional<Result> recordToBeat_;
    bool beatsRecord_ = false;
};

} // namespace fangkuai
