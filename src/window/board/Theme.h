#pragma once

#include "game/core/Vocabulary.h"

#include <QColor>

class QPalette;

namespace fangkuai {

/// The red of seals, and the paper that shows through their words.
inline constexpr QColor vermilion(0xc8, 0x38, 0x26);
inline constexpr QColor ricePaper(0xfb, 0xf4, 0xe4);

/// Every colour that the game shows.
struct Theme {
    enum class TileStyle : std::uint8_t { Glazed, Outlined, Flat, Lcd };
    enum class Scenery : std::uint8_t { None, Night, Paper };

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
    /// The inks of the landscape; with none, the ground is plain.
    Scenery scenery = Scenery::None;
    /// Locked cells have this share of a falling piece's brightness.
    qreal lockedBrightness = 1;
    /// Each piece has a mark of its own, so that colour is never needed.
    bool patterns = false;

    static Theme dark();
    static Theme light();
    static Theme highContrast();
    static Theme retro();
    static Theme handheld();
    /// Whether Qt takes the desktop for dark. Call it before our own palette replaces the system's.
    static bool systemIsDark();

    /// An LCD keeps its one ink.
    void useColourBlindPieces();
    [[nodiscard]] QColor colourOf(Cell cell) const { return cells[indexOf(cell)]; }
    [[nodiscard]] bool isGlazed() const { return tileStyle == TileStyle::Glazed; }
    [[nodiscard]] bool isLcd() const { return tileStyle == TileStyle::Lcd; }
    [[nodiscard]] QPalette palette() const;

    friend bool operator==(const Theme&, const Theme&) = default;
};

/// \a share of the way from \a from to \a to.
QColor mixed(const QColor& from, const QColor& to, qreal share);
QColor withAlpha(QColor colour, qreal alpha);

} // namespace fangkuai
