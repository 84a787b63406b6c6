#pragma once

#include "game/replay/NetworkMatch.h"
#include "platform/net/Address.h"

#include <QByteArray>

// All that two copies of the game say to each other, as docs/network-protocol.md describes it.
namespace fangkuai::net {

/// In bytes. Each fits one datagram.
inline constexpr qsizetype largestMessage = 1200;

/// Both sides must have the same.
struct Version {
    int protocol = 1;
    int rules = latestRevision;

    friend auto operator<=>(Version, Version) = default;
};

/// Asks who hosts.
struct Query {
    /// In bytes: no smaller than any Advert, so that a forged one cannot multiply traffic.
    static constexpr qsizetype size = 160;

    friend bool operator==(Query, Query) = default;
};

struct Advert {
    /// Tells one host from another, under however many addresses each is heard.
    std::uint64_t id = 0;
    Port port = defaultPort;
    QString name{};

    friend bool operator==(const Advert&, const Advert&) = default;
};

/// The guest asks to play with it, and the host answers with its own.
struct Hello {
    QString name{};

    friend bool operator==(const Hello&, const Hello&) = default;
};

/// From the host: a match begins.
struct Start {
    static constexpr Range<int> roundsRange{1, 9};

    /// Of the match on this connection, from 0.
    std::uint32_t number = 0;
    std::uint64_t seed = 0;
    std::chrono::sys_seconds date{};
    int rounds = roundsRange.least;
    std::optional<Handicap> handicap{};

    friend bool operator==(const Start&, const Start&) = default;
};

/// Sent over and over. Each makes all before it needless.
struct Status {
    /// Away is a pause that came of another window, and that either player may end.
    enum class Halt : std::uint8_t { None, Paused, Away, OutOfTouch };

    /// That of the Start.
    std::uint32_t number = 0;
    Halt halt = Halt::None;
    /// How often the sender has halted, so that a halt is followed even if no word of it came while it lasted.
    std::uint32_t halts = 0;
    /// Although the receiver is Away.
    bool wantsToGoOn = false;
    bool wantsRematch = false;
    NetworkMatch::Report report{};

    friend bool operator==(const Status&, const Status&) = default;
};

struct Bye {
    enum class Reason : std::uint8_t { Left, Declined, Busy, Disagreed, TimedOut };

    Reason reason = Reason::Left;

    friend bool operator==(Bye, Bye) = default;
};

/// A message's place here is its number on the endpoint.
using Message = std::variant<Query, Advert, Hello, Start, Status, Bye>;

struct Malformed {};

QByteArray encode(const Message& message, Version version = {});
/// Every value of a Message is within its limits, and its names are plain. A Version is one that is not ours.
std::variant<Message, Version, Malformed> decode(const QByteArray& bytes);

} // namespace fangkuai::net
