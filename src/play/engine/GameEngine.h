#pragma once

#include "base/Clock.h"
#include "game/replay/NetworkMatch.h"

#include <QObject>
#include <QTimer>

namespace fangkuai {

/// Runs a match in real time, and reports what happens in it through signals. It uses no widgets and no storage.
///
/// Signals are emitted only once the state is complete, so a slot may call back, even restart().
class GameEngine : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Countdown, Running, Paused, Over };
    Q_ENUM(State)

    /// The time at which the window system saw a key event, by the window system's own clock.
    using Timestamp = std::optional<Millis>;

    static constexpr int countdownSteps = 3;
    static constexpr Millis countdownStep{500};
    /// While a game runs, the timer fires at least this often, because the clocks on screen show tenths of a second.
    static constexpr Millis heartbeat{100};
    /// If the timer fires later than this, the game pauses instead of catching up.
    static constexpr Millis longestStall{250};

    explicit GameEngine(const Clock& clock = systemClock(), QObject* parent = nullptr);

    /// Starts a game, which is dealt from a fresh seed unless the player chose one.
    void start(Setup setup);
    /// Takes over an unfinished game, which starts out paused.
    void adopt(Playthrough playthrough);
    /// Starts the countdown of this computer's half of a network match.
    void startDuet(const Setup& setup, std::chrono::sys_seconds date);
    /// Merges the other computer's \a report into the network match. In any other game it does nothing.
    void hear(const NetworkMatch::Report& report);

    [[nodiscard]] State state() const { return state_; }
    /// Whether a game is counting down, running or paused.
    [[nodiscard]] bool isUnderway() const { return state_ != State::Idle && state_ != State::Over; }
    /// Whether a game is counting down or running.
    [[nodiscard]] bool isTicking() const { return state_ == State::Countdown || state_ == State::Running; }
    /// Returns the latest game, which stays readable after its end and after stop().
    [[nodiscard]] const Playthrough& playthrough() const;
    /// Returns the match to show. In a network match, the local board is ahead of the one in playthrough().
    [[nodiscard]] const Match& match() const;
    /// Returns null unless the latest game is a network match.
    [[nodiscard]] const NetworkMatch* duet() const { return std::get_if<NetworkMatch>(&play_); }
    /// Whether the key for \a action has been pressed at \a seat, and not yet released.
    [[nodiscard]] bool isDown(Action action, Seat seat = Seat::First) const
    {
        return downSince_[indexOf(seat)][indexOf(action)].has_value();
    }
    /// Returns 3, 2 or 1 during a countdown, and 0 otherwise.
    [[nodiscard]] int countdown() const { return countdown_; }
    /// If the game has paused by itself because the timer fired late, returns how late it was. Otherwise returns zero.
    [[nodiscard]] Millis stall() const { return stall_; }
    /// Returns what restart() would start: the latest game under the newest revision of the rules, with the handling
    /// and gravity that were chosen during it.
    [[nodiscard]] Setup setupForRestart() const;

public slots:
    /// Advances the game to the present, and arms the timer for the next deadline. The timer calls this slot.
    void OnDown();

    void press(fangkuai::Action action, fangkuai::Seat seat = Seat::First, fangkuai::GameEngine::Timestamp stamp = {});
    void release(fangkuai::Action action, fangkuai::Seat seat = Seat::First,
                 fangkuai::GameEngine::Timestamp stamp = {});
    /// Applies a command that is not a key: handling, an edit, Unrank or Resign. It also works while the game is
    /// paused.
    void submit(const fangkuai::Command& command, fangkuai::Seat seat = Seat::First);
    void undo();
    void redo();

    void pause();
    void resume();
    void restart();
    /// Enters State::Idle without ending the game.
    void stop();

signals:
    /// A new game has replaced the previous one.
    void started();
    void stateChanged(fangkuai::GameEngine::State state);
    /// Time has passed or a key has acted, so the board should be redrawn.
    void advanced();
    void happened(const fangkuai::Event& event);
    void scoreChanged(qint64 score, fangkuai::Seat seat);
    void linesCleared(int count, fangkuai::Seat seat);
    /// An undo or redo has replaced the end of the log.
    void rewound();
    void gameOver();

private:
    template <class T>
    using BySeat = std::array<T, allSeats.size()>;

    using Play = std::variant<Playthrough, NetworkMatch>;

    void begin(Play play, State state);
    [[nodiscard]] Millis gameTime() const;
    void apply(Seat seat, const Command& command);
    void enter(State state);
    void pressHeldKeys();
    void changeKey(KeyChange key, Seat seat, Timestamp stamp);
    void undoOrRedo(void (Playthrough::*step)());
    [[nodiscard]] Millis clockTimeOf(Timestamp stamp);
    void catchUpTo(Millis clockTime);
    void armTimer();
    void publish();

    const Clock& clock_;
    QTimer timer_;
    Play play_{Playthrough(Setup())};
    State state_ = State::Idle;
    int countdown_ = 0;
    Millis stall_{};

    /// The clock's reading at game time 0, had there been no pause.
    Millis origin_{};
    Millis countdownEnd_{};
    Millis timerDue_{};
    bool yieldedToKeys_ = false;
    /// The smallest difference seen so far between the clock and a key's timestamp.
    std::optional<Millis> stampOffset_;
    /// The clock time at which each held key went down. Unlike the game's own key state, this lasts through pauses.
    BySeat<std::array<std::optional<Millis>, allActions.size()>> downSince_{};

    State publishedState_ = State::Idle;
    BySeat<qint64> publishedScores_{};
    bool publishedGameOver_ = false;
    /// This counts the starts and rewinds, so that publish() notices when a slot has caused one.
    quint64 generation_ = 0;
};

} // namespace fangkuai
