#pragma once

#include "game/core/Seating.h"

#include <QString>

#include <optional>

namespace fangkuai {

/// Identifies a player for good, whatever they are called. It names their folder, so that no name becomes a path.
/// Ids sort in the order in which the players were added.
class PlayerId {
public:
    /// Constructs the id of the first player, who owns all that was stored before there were others.
    PlayerId() = default;
    /// Accepts a digit followed by up to 39 digits, small letters and hyphens.
    static std::optional<PlayerId> parse(const QString& text);
    /// Returns the player whom a match of two people has in this seat, or nothing for a guest and in any other game.
    static std::optional<PlayerId> of(const Occupant& occupant);
    /// Returns this player's seat in a game that was started under them, or nothing if two others play it.
    [[nodiscard]] std::optional<Seat> seatAsHost(const Seating& seating) const;

    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] bool isFirst() const { return *this == PlayerId(); }

    friend bool operator==(const PlayerId&, const PlayerId&) = default;
    friend bool operator<(const PlayerId& one, const PlayerId& other) { return one.text_ < other.text_; }

private:
    QString text_ = QStringLiteral("001");
};

} // namespace fangkuai
