#pragma once

#include "game/core/BlockStyle.h"
#include "game/core/Vocabulary.h"

#include <QColor>

class QPalette;

namespace fangkuai {

/// These are the red of a seal, and the paper that shows through its characters.
inline constexpr QColor vermilion(0xc8, 0x38, 0x26);
inline constexpr QColor ricePaper(0xfb, 0xf4, 0xe4);
inline constexpr QColor goldLeaf(0xff, 0xd2, 0x6e);

/// Holds the colours of the game and the style of its tiles.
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
    /// The grid is translucent where the well has a painting.
    QColor grid;
    QColor frame;
    /// The colour of rows that are being cleared, and of text on the field.
    QColor lit;
    /// Indexed by Cell. The entry for Cell::Empty is not used.
    std::array<QColor, 9> cells;
    TileStyle tileStyle = TileStyle::Glazed;
    /// Only glazed tiles have an ornament.
    BlockStyle blockStyle = BlockStyle::Glaze;
    /// Chooses the colours of the landscape. With None, the background is plain.
    Scenery scenery = Scenery::None;
    /// Locked cells have this share of a falling piece's brightness.
    qreal lockedBrightness = 1;
    /// Whether each piece has a pattern of its own, so that colour is never needed to tell them apart.
    bool patterns = false;

    static Theme dark();
    static Theme light();
    static Theme highContrast();
    static Theme retro();
    static Theme handheld();
    /// Whether Qt takes the desktop for dark. Call it before our own palette replaces the system's.
    static bool systemIsDark();

    /// Switches to piece colours that colour-blind players can tell apart. An LCD theme keeps its single colour.
    void useColourBlindPieces();
    [[nodiscard]] QColor colourOf(Cell cell) const { return cells[indexOf(cell)]; }
    [[nodiscard]] bool isGlazed() const { return tileStyle == TileStyle::Glazed; }
    [[nodiscard]] bool isLcd() const { return tileStyle == TileStyle::Lcd; }
    [[nodiscard]] QPalette palette() const;

    friend bool operator==(const Theme&, const Theme&) = default;
};

/// Returns the colour that lies \a share of the way from \a from to \a to.
QColor mixed(const QColor& from, const QColor& to, qreal share);
QColor withAlpha(QColor colour, qreal alpha);

} // namespace fangkuai
