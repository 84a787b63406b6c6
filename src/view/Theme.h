#pragma once

#include "core/Vocabulary.h"

#include <QColor>

class QPalette;

namespace fangkuai {

/// Every colour that the game shows.
struct Theme {
    enum class TileStyle : std::uint8_t { Glazed, Outlined, Flat };

    QColor window;
    QColor card;
    QColor control;
    QColor border;
    QColor text;
    QColor dimText;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor bad;

    QColor well;
    QColor grid;
    QColor frame;
    /// Rows that are being cleared.
    QColor lit;
    /// By Cell; the first is not used.
    std::array<QColor, 9> cells;
    TileStyle tileStyle = TileStyle::Glazed;
    /// Locked cells have this share of a falling piece's brightness.
    qreal lockedBrightness = 1;
    /// Each piece has a mark of its own, so that colour is never needed.
    bool patterns = false;

    static Theme dark();
    static Theme light();
    static Theme highContrast();
    static Theme retro();
    /// Whether Qt takes the desktop for dark. Call it before our own palette replaces the system's.
    static bool systemIsDark();

    void useColourBlindPieces();
    [[nodiscard]] QColor colourOf(Cell cell) const { return cells[indexOf(cell)]; }
    [[nodiscard]] QPalette palette() const;

    friend bool operator==(const Theme&, const Theme&) = default;
};

/// \a share of the way from \a from to \a to.
QColor mixed(const QColor& from, const QColor& to, qreal share);
QColor withAlpha(QColor colour, qreal alpha);

} // namespace fangkuai
