#pragma once

#include "base/Clock.h"
#include "game/replay/NetworkMatch.h"

#include <QObject>
#include <QTimer>

namespace fangkuai {

/// Runs a match in real time and says what happens in it. It knows no widget and no storage.
///
/// Signals are emitted only once the state is complete, so a slot may call back, even restart().
class GameEngine : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Countdown, Running, Paused, Over };
    Q_ENUM(State)

    /// When the window system saw a key, by its own clock.
    using Timestamp = std::optional<Millis>;

    static constexpr int countdownSteps = 3;
    static constexpr Millis countdownStep{500};
    /// The longest sleep while a game runs: clocks on screen show tenths of a second.
    static constexpr Millis heartbeat{100};
    /// A wake later than this pauses the game instead of catching up.
    static constexpr Millis longestStall{250};

    explicit GameEngine(const Clock& clock = systemClock(), QObject* parent = nullptr);

    /// Deals from a fresh seed unless the player chose one.
    void start(Setup setup);
    /// Goes on with an unfinished game, which comes back paused.
    void adopt(Playthrough playthrough);
    /// Counts down to this computer's half of a linked match.
    void startDuet(const Setup& setup, std::chrono::sys_seconds date);
    /// Does nothing unless the latest game is a network match.
    void hear(const NetworkMatch::Report& report);

    [[nodiscard]] State state() const { return state_; }
    /// Counting down, running or paused.
    [[nodiscard]] bool isUnderway() const { return state_ != State::Idle && state_ != State::Over; }
    /// The latest game; it stays readable after its end and after stop().
    [[nodiscard]] const Playthrough& playthrough() const;
    /// In a network match, its viewpoint's board is ahead of the playthrough's.
    [[nodiscard]] const Match& match() const;
    /// Null unless the latest game is one.
    [[nodiscard]] const NetworkMatch* duet() const { return std::get_if<NetworkMatch>(&play_); }
    /// 3, 2, 1 during a countdown, else 0.
    [[nodiscard]] int countdown() const { return countdown_; }
    /// How late the wake was that made the game pause by itself. Zero in any other pause, and outside one.
    [[nodiscard]] Millis stall() const { return stall_; }
    /// What restart() would start: the latest game by today's rules, with the handling and gravity that were chosen
    /// during it.
    [[nodiscard]] Setup setupForRestart() const;

public slots:
    /// The timer's slot: brings the game up to now and arms the timer for the next deadline.
    void OnDown();

    void press(fangkuai::Action action, fangkuai::Seat seat = Seat::First, fangkuai::GameEngine::Timestamp stamp = {});
    void release(fangkuai::Action action, fangkuai::Seat seat = Seat::First,
                 fangkuai::GameEngine::Timestamp stamp = {});
    /// For what is no key: handling, edits, Unrank and Resign. It works while paused, too.
    void submit(const fangkuai::Command& command, fangkuai::Seat seat = Seat::First);
    void undo();
    void redo();

    void pause();
    void resume();
    void restart();
    /// Leaves the game where it is and goes idle.
    void stop();

signals:
    /// Another game has taken the place of the last.
    void started();
    void stateChanged(fangkuai::GameEngine::State state);
    /// Time has passed or a key has acted: the moment to redraw.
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
    void travel(void (Playthrough::*step)());
    [[nodiscard]] Millis clockTimeOf(Timestamp stamp);
    void catchUpTo(Millis clockTime);
    void arm();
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
    Millis wakeDue_{};
    bool yieldedToKeys_ = false;
    /// The least lag seen from a key's timestamp to the clock.
    std::optional<Millis> stampOffset_;
    /// Since when each key has been down, by the clock. It outlasts pauses, unlike the game's own keys.
    BySeat<std::array<std::optional<Millis>, allActions.size()>> downSince_{};

    State publishedState_ = State::Idle;
    BySeat<qint64> publishedScores_{};
    bool publishedGameOver_ = false;
    /// Tells publish() that a slot has replaced or rewound the game under it.
    quint64 generation_ = 0;
};

} // namespace fangkuai
