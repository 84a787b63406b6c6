#pragma once

#include "platform/net/Message.h"

namespace fangkuai::net {

/// Says why a connection could not be made, or why it ended.
struct NetworkError {
    enum class Kind : std::uint8_t {
        PortInUse,
        NoSocket, ///< The socket could not be opened for any other reason.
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
        Accused, ///< The other side saw Malformed, Flood or Violation from us.
    };

    Kind kind = Kind::Lost;
    /// The port or the host that was tried, if the kind is one of the first four.
    QString place{};
    /// The system's own error message, if the kind is NoSocket.
    QString cause{};
    /// The other side's version, if the kind is OtherVersion.
    Version version{};
    /// The rule that the other side broke, if the kind is Violation.
    NetworkMatch::Violation violation{};
};

/// Returns the error that a Bye with \a reason means to its receiver.
constexpr NetworkError::Kind errorOf(Bye::Reason reason)
{
    using enum NetworkError::Kind;
    return std::array{Left, Declined, Busy, Accused, Lost}[indexOf(reason)];
}

template <class T>
using OrNetworkError = std::variant<T, NetworkError>;

} // namespace fangkuai::net
