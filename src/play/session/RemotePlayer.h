#pragma once

#include "platform/net/Connection.h"
#include "play/session/PauseControl.h"

namespace fangkuai {

/// Plays the seat of someone at another computer, for one match and its rematches: it carries the engine's network
/// match to and fro, and tells the pause control when the rival has paused or cannot be heard.
class RemotePlayer : public QObject {
    Q_OBJECT

public:
    static constexpr Millis reportInterval{25};
    /// While no board moves.
    static constexpr Millis idleReportInterval{150};
    static constexpr std::chrono::seconds silenceToHold{2};
    static constexpr std::chrono::seconds waitForReturn = net::Endpoint::longestSilence - silenceToHold;

    /// \a own is who plays at this computer. If the host has a \a seed, every match deals from it.
    RemotePlayer(GameEngine& engine, PauseControl& pauseControl, const Clock& clock, net::Pairing pairing, Occupant own,
                 std::optional<std::uint64_t> seed);

    /// Starts the meeting's match.
    void begin();
    /// It begins once both have asked.
    void askForRematch();
    /// A match underway is broken off.
    void leave();

    [[nodiscard]] bool isConnected() const { return pairing_.connection != nullptr; }
    /// What ended the connection. None if leave() did.
    [[nodiscard]] const std::optional<net::NetworkError>& error() const { return error_; }
    /// Whether either computer has stopped hearing the other.
    [[nodiscard]] bool isSilent() const { return outOfTouch_ || rival_.halt == net::Status::Halt::OutOfTouch; }
    /// How long a silence may still last before the match is given up.
    [[nodiscard]] std::chrono::seconds timeLeft() const;
    [[nodiscard]] bool isRematchWantedHere() const { return wantsRematch_; }
    [[nodiscard]] bool isRematchWantedThere() const { return isConnected() && rival_.wantsRematch; }

signals:
    /// One of the functions above may have a new answer.
    void changed();
    void matchAboutToStart();

private:
    [[nodiscard]] bool isHost() const { return pairing_.ownSeat == net::Pairing::hostsSeat; }
    [[nodiscard]] net::Status::Halt halt() const;
    [[nodiscard]] bool isOutOfTouch() const;
    void updateRemoteReason();
    void start(const net::Start& start);
    void receive(const net::Message& message);
    void hearStatus(const net::Status& status);
    void tick();
    void followEngine();
    void update();
    void report();
    void end(const std::optional<net::NetworkError>& error, net::Bye::Reason reason);

    GameEngine& engine_;
    PauseControl& pauseControl_;
    const Clock& clock_;
    net::Pairing pairing_;
    Occupant own_;
    std::optional<std::uint64_t> seed_;
    QTimer timer_;

    bool wantsToGoOn_ = false;
    bool outOfTouch_ = false;
    bool wantsRematch_ = false;
    net::Status::Halt reportedHalt_ = net::Status::Halt::None;
    std::uint32_t halts_ = 0;
    /// The latest, but for its report.
    net::Status rival_;
    /// By the clock: when the rival was last heard, and last known to hear us.
    Millis heardAt_{};
    Millis inTouchAt_{};
    std::optional<net::NetworkError> error_;
};

} // namespace fangkuai
