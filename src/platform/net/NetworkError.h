#pragma once

#include "platform/net/Message.h"

namespace fangkuai::net {

/// Why there is no connection, or none any more.
struct NetworkError {
    enum class Kind : std::uint8_t {
        PortInUse,
        NoSocket, ///< For any other cause.
        UnknownHost,
        NoAnswer,
        OtherVersion,
        Declined,
        Busy,
        Left,
        Lost,
        Malformed,
        Flood,
        Violation,
        Accused, ///< The other side saw one of the last three from us.
    };

    Kind kind = Kind::Lost;
    /// The port or the host that was tried, up to NoAnswer.
    QString place{};
    /// For NoSocket, in the system's words.
    QString cause{};
    /// For OtherVersion: theirs.
    Version version{};
    /// For Violation.
    NetworkMatch::Violation violation{};
};

template <class T>
using OrNetworkError = std::variant<T, NetworkError>;

} // namespace fangkuai::net
