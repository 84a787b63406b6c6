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
    /// Returns the address as a player would type it, which leaves out the default port.
    [[nodiscard]] QString text() const;

    friend bool operator==(Address, Address) = default;
};

/// A destination is a host as a player names it, before any look-up.
struct Destination {
    static constexpr int longestText = 259;

    /// This is either four numbers with dots or a computer's name.
    QString host;
    Port port = defaultPort;

    /// Parses `ADDRESS[:PORT]`, also with the full-width characters that a Chinese input method types.
    static std::optional<Destination> parse(const QString& text);
    [[nodiscard]] QString text() const;
};

/// Returns none unless \a text is a number from 1 to 65535.
std::optional<Port> portIn(const QString& text);

/// Says where the game listens and searches. The default is the loopback, so that no test strays onto a real network.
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
