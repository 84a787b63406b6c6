#pragma once

#include "game/core/Medals.h"
#include "window/board/BoardLayout.h"

namespace fangkuai {

struct Theme;

/// An effect shows on a board for a moment. Effects only decorate: the game never waits for one.
struct Effect {
    /// The kinds are in the order in which they are painted.
    enum class Kind : std::uint8_t {
        Drop,
        Lock,
        Clear,
        Sparkle,
        Lantern,
        Points,
        Callout,
        Level,
        Medal,
        Record,
        Verdict
    };

    static constexpr int highestIntensity = 4;

    Kind kind = Kind::Lock;
    Cell colour = Cell::Empty;
    /// The cells of the piece that caused the effect.
    Cells cells{};
    /// For a Drop, this is the length of the trail. For Points, it is the row that they rise from.
    int rows = 0;
    Board::RowSet fullRows{};
    /// How large a Clear or Points effect is, from 1 for a single up to highestIntensity for a quad or a T-spin.
    int intensity = 1;
    Medal metal = Medal::Bronze;
    /// The lines of text. A Callout shows its first line large.
    QStringList words{};
    /// Whether the effect just appears and disappears, with no motion or fading.
    bool still = false;
    Millis start{};

    /// Returns the effects for the drop, the lock and the clear of one piece.
    static std::vector<Effect> of(const Rules& rules, const Lock& lock);
    /// \a text rises from the rows that \a lock cleared, or from the piece if there were none.
    static Effect points(const Lock& lock, const QString& text);
    /// Returns the lantern that rises from \a cell.
    static Effect lantern(Point cell);
    static Effect level(const QString& text);
    static Effect record(const QString& sealWords);
    /// Returns a seal that is stamped on the field itself, for when no piece is in play any more.
    static Effect verdict(const QString& sealWords);
    static Effect medal(Medal medal, const QString& text);

    /// An announcement has a place to itself, which is beside the field during play, and is the only effect that shows
    /// with reduced motion.
    [[nodiscard]] bool isAnnouncement() const { return kind >= Kind::Callout; }
    [[nodiscard]] bool isSeal() const { return kind >= Kind::Record; }
    [[nodiscard]] bool showsIn(const Theme& theme) const;
    [[nodiscard]] Millis end() const;
    /// Goes from 0 to 1 as an announcement arrives.
    [[nodiscard]] qreal entered(Millis now) const;
    /// Goes from 1 to 0 as an announcement leaves.
    [[nodiscard]] qreal remaining(Millis now) const;
    /// Returns the time until which the effect will look as it does at \a now.
    [[nodiscard]] Millis restsUntil(Millis now) const;
    /// Returns the area that the effect paints in. It is empty if the layout has no place for it.
    [[nodiscard]] QRect bounds(const BoardLayout& layout) const;
};

} // namespace fangkuai
