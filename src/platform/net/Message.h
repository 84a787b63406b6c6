#pragma once

#include "game/replay/NetworkMatch.h"
#include "platform/net/Address.h"

#include <QByteArray>

// These are all the messages that two copies of the game exchange. docs/network-protocol.md describes them.
namespace fangkuai::net {

/// The limit is in bytes, and lets every message fit one datagram.
inline constexpr qsizetype largestMessage = 1200;

/// Every message begins with a version. Two games can play only if theirs are equal.
struct Version {
    int protocol = 2;
    int rules = latestRevision;

    friend auto operator<=>(Version, Version) = default;
};

/// A query is broadcast to ask who hosts a game. Each host answers with an Advert.
struct Query {
    /// A query is padded to this many bytes, no fewer than any Advert has, so that a forged one cannot amplify traffic.
    static constexpr qsizetype size = 160;

    friend bool operator==(Query, Query) = default;
};

struct Advert {
    /// Identifies the host, which may answer from several addresses.
    std::uint64_t id = 0;
    Port port = defaultPort;
    QString name{};

    friend bool operator==(const Advert&, const Advert&) = default;
};

/// The guest sends a Hello to ask to play, and the host answers with its own.
struct Hello {
    QString name{};

    friend bool operator==(const Hello&, const Hello&) = default;
};

/// The host sends this to begin a match.
struct Start {
    static constexpr Range<int> roundsRange{1, 9};

    /// Counts the matches on this connection, from 0.
    std::uint32_t number = 0;
    std::uint64_t seed = 0;
    std::chrono::sys_seconds date{};
    int rounds = roundsRange.least;
    std::optional<Handicap> handicap{};
    /// The set is Modern or League, whole.
    RuleSet rules = rulesets::modern;
    bool handicapMoves = false;

    friend bool operator==(const Start&, const Start&) = default;
};

/// Both sides send their status over and over during a match. Each one supersedes all before it.
struct Status {
    /// Says why the sender has stopped. Away means that its window lost the focus, a pause that either player may end.
    enum class Halt : std::uint8_t { None, Paused, Away, OutOfTouch };

    /// The Start::number of the match that this status belongs to.
    std::uint32_t number = 0;
    Halt halt = Halt::None;
    /// Counts the sender's halts, so that the receiver notices one even if every status sent during it was lost.
    std::uint32_t halts = 0;
    /// Whether the sender asks to continue although the receiver is Away.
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

/// A message's index in this variant is its type number in the protocol.
using Message = std::variant<Query, Advert, Hello, Start, Status, Bye>;

struct Malformed {};

QByteArray encode(const Message& message, Version version = {});
/// Returns a Message only if all its values are within their limits, and a Version only if that is not ours.
std::variant<Message, Version, Malformed> decode(const QByteArray& bytes);

} // namespace fangkuai::net
