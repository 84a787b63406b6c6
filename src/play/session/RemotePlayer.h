#pragma once

#include "platform/net/Connection.h"
#include "play/session/PauseControl.h"

namespace fangkuai {

/// Represents the player at another computer, for one match and its rematches. It exchanges the reports of the engine's
/// network match, and tells the pause control when the rival has paused or the connection has gone silent.
class RemotePlayer : public QObject {
    Q_OBJECT

public:
    static constexpr Millis reportInterval{25};
    /// Reports are sent at this interval while the game is not running.
    static constexpr Millis idleReportInterval{150};
    /// A silence this long pauses the match, which is given up if the silence lasts for reconnectTime more.
    static constexpr std::chrono::seconds silenceToPause{2};
    static constexpr std::chrono::seconds reconnectTime = net::Endpoint::longestSilence - silenceToPause;

    /// \a own says who plays at this computer. If the host has a \a seed, every match is dealt from it.
    RemotePlayer(GameEngine& engine, PauseControl& pauseControl, const Clock& clock, net::Pairing pairing, Occupant own,
                 std::optional<std::uint64_t> seed);

    /// Starts the first match of the pairing.
    void begin();
    /// Asks for a rematch, which begins once both players have asked.
    void askForRematch();
    /// Closes the connection, and breaks off any match that is underway.
    void leave();

    [[nodiscard]] bool isConnected() const { return pairing_.connection != nullptr; }
    /// Returns the error that ended the connection. There is none while it is open, or if leave() ended it.
    [[nodiscard]] const std::optional<net::NetworkError>& error() const { return error_; }
    /// Whether either computer has stopped receiving the other's messages.
    [[nodiscard]] bool isSilent() const { return outOfTouch_ || rivalStatus_.halt == net::Status::Halt::OutOfTouch; }
    /// Returns how much longer a silence may last before the match is given up.
    [[nodiscard]] std::chrono::seconds timeLeft() const;
    [[nodiscard]] bool isRematchWantedHere() const { return wantsRematch_; }
    [[nodiscard]] bool isRematchWantedThere() const { return isConnected() && rivalStatus_.wantsRematch; }

signals:
    /// The state of the connection, of a pause or of a rematch may have changed.
    void changed();
    void matchAboutToStart();

private:
    [[nodiscard]] bool isHost() const { return pairing_.ownSeat == net::Pairing::hostsSeat; }
    [[nodiscard]] net::Status::Halt ownHalt() const;
    [[nodiscard]] bool isOutOfTouch() const;
    void updateRemoteReason();
    void start(const net::Start& start);
    void receive(const net::Message& message);
    void receiveStatus(const net::Status& status);
    void tick();
    void followEngine();
    void update();
    void sendStatus();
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
    /// The rival's latest status, without its report.
    net::Status rivalStatus_;
    /// The clock time at which the rival's latest status arrived.
    Millis lastStatusAt_{};
    /// The clock time at which messages were last known to pass both ways.
    Millis lastContactAt_{};
    std::optional<net::NetworkError> error_;
};

} // namespace fangkuai
