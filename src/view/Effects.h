#pragma once

#include "core/Medals.h"
#include "view/BoardLayout.h"
#include "view/Theme.h"

class QPainter;

namespace fangkuai {

/// Something that shows over the field for a moment. Effects only decorate: the game never waits for one.
struct Effect {
    enum class Kind : std::uint8_t { Drop, Lock, Clear, Sweep, Sparkle, Callout };

    Kind kind = Kind::Lock;
    Cell colour = Cell::Empty;
    Cells cells{};
    /// Drop: how many rows were fallen. Clear: which row.
    int rows = 0;
    /// Callout: the first line is the large one.
    QStringList words{};
    /// Callout: it stands and goes, with no motion or fading.
    bool still = false;
    Millis start{};

    /// For the drop, lock and clear of one piece.
    static std::vector<Effect> of(const Rules& rules, const Lock& lock);
    static Effect points(const Lock& lock, const QString& text);
    static Effect level(const QString& text);
    static Effect record(const QString& sealWords);
    static Effect medal(Medal medal, const QString& text);

    [[nodiscard]] Millis end() const;
    /// Whether it looks different from one frame to the next at \a now.
    [[nodiscard]] bool movesAt(Millis now) const;
    [[nodiscard]] QRect bounds(const BoardLayout& layout) const;
    void paint(QPainter& painter, const BoardLayout& layout, const Theme& theme, Millis now) const;
};

} // namespace fangkuai
