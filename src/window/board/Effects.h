#pragma once

#include "game/core/Medals.h"
#include "window/board/BoardLayout.h"

namespace fangkuai {

/// Something that shows over the field for a moment. Effects only decorate: the game never waits for one.
struct Effect {
    /// In the order in which they are painted.
    enum class Kind : std::uint8_t { Drop, Lock, Clear, Sparkle, Points, Callout, Level, Medal, Record };

    static constexpr int grandest = 4;

    Kind kind = Kind::Lock;
    Cell colour = Cell::Empty;
    /// Of the piece.
    Cells cells{};
    /// Drop: how many rows were fallen. Points: the row that they rise from.
    int rows = 0;
    Board::RowSet fullRows{};
    /// Clear and Points: from 1 for a single up to grandest for a quad or a T-spin.
    int grandeur = 1;
    Medal metal = Medal::Bronze;
    /// Callout: the first line is the large one.
    QStringList words{};
    /// It stands and goes, with no motion or fading.
    bool still = false;
    Millis start{};

    /// For the drop, lock and clear of one piece.
    static std::vector<Effect> of(const Rules& rules, const Lock& lock);
    /// \a text rises from the rows that \a lock cleared, or from the piece if there were none.
    static Effect points(const Lock& lock, const QString& text);
    static Effect level(const QString& text);
    static Effect record(const QString& sealWords);
    static Effect medal(Medal medal, const QString& text);

    /// An announcement has a lane of its own, and is all that reduced motion leaves.
    [[nodiscard]] bool isAnnouncement() const { return kind >= Kind::Callout; }
    [[nodiscard]] Millis end() const;
    /// From 0 to 1 as an announcement arrives.
    [[nodiscard]] qreal entered(Millis now) const;
    /// From 1 to 0 as an announcement leaves.
    [[nodiscard]] qreal remaining(Millis now) const;
    /// Until when it will look as it does at \a now.
    [[nodiscard]] Millis restsUntil(Millis now) const;
    /// Always within the field.
    [[nodiscard]] QRect bounds(const BoardLayout& layout) const;
};

} // namespace fangkuai
