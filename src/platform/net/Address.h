#pragma once

#include <QString>

#include <optional>

namespace fangkuai::net {

using Port = std::uint16_t;
inline constexpr Port defaultPort = 24817;
inline constexpr Port anyFreePort = 0;

struct Destination;

/// An IPv4 address and a UDP port.
struct Address {
    static constexpr std::uint32_t any = 0;
    static constexpr std::uint32_t loopback = 0x7F000001;

    std::uint32_t host = any;
    Port port = 0;

    [[nodiscard]] Destination destination() const;
    /// As a player would type it: without the port, if that is the default.
    [[nodiscard]] QString text() const;

    friend bool operator==(Address, Address) = default;
};

/// A host as a player names it.
struct Destination {
    static constexpr int longestText = 259;

    /// Four numbers, or a computer's name.
    QString host;
    Port port = defaultPort;

    /// From `ADDRESS[:PORT]`, also as a Chinese input method types it.
    static std::optional<Destination> parse(const QString& text);
    [[nodiscard]] QString text() const;

    friend bool operator==(const Destination&, const Destination&) = default;
};

/// From 1 to 65535.
std::optional<Port> portIn(const QString& text);

/// Where the game listens and looks. Only the program itself asks for the network, so no test can stray onto it.
struct Config {
    enum class Scope : std::uint8_t { Loopback, Network };

    Scope scope = Scope::Loopback;
    Port gamePort = defaultPort;
    Port discoveryPort = defaultPort + 1;

    [[nodiscard]] Address local(Port port) const
    {
        return {scope == Scope::Network ? Address::any : Address::loopback, port};
    }
};

} // namespace fangkuai::net
