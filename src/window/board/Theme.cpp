#include "window/board/Theme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

#include <algorithm>

namespace fangkuai {
namespace {

std::array<QColor, 9> cellColours(std::array<QRgb, 7> pieces, QRgb garbage)
{
    std::array<QColor, 9> cells;
    std::ranges::copy(pieces, cells.begin() + 1);
    cells.back() = garbage;
    return cells;
}

} // namespace

// clang-format off
// The pieces are named for glazes and pigments: celadon, gamboge, orchid, bamboo, cinnabar, indigo, persimmon.

Theme Theme::dark()
{
    return {
        .window = QRgb{0x121724}, .card = QRgb{0x1b2232}, .control = QRgb{0x2b3449}, .border = QRgb{0x333d55},
        .text = QRgb{0xf5f0e4}, .dimText = QRgb{0xc5cbd8}, .accent = QRgb{0xf67e5c}, .onAccent = QRgb{0x240c05},
        .good = QRgb{0x84e0aa}, .bad = QRgb{0xffa9ad},
        .well = QRgb{0x0a1124}, .grid = {255, 255, 255, 11}, .frame = QRgb{0xa08650}, .lit = QRgb{0xfff3d6},
        .cells = cellColours({0x4fd0c3, 0xf5c853, 0xbb86e8, 0x8ccd62, 0xf0666b, 0x5f8ff5, 0xf7964f}, 0x667089),
        .scenery = Scenery::Night,
    };
}

Theme Theme::light()
{
    return {
        .window = QRgb{0xf3eddf}, .card = QRgb{0xfdfaf2}, .control = QRgb{0xe8e0ce}, .border = QRgb{0xd8cfba},
        .text = QRgb{0x1a1d24}, .dimText = QRgb{0x393d45}, .accent = QRgb{0xbd3624}, .onAccent = QRgb{0xffffff},
        .good = QRgb{0x0f6238}, .bad = QRgb{0xa31a20},
        // The well stays dark indigo on the paper: glazed tiles glow on it, and it holds the eye.
        .well = QRgb{0x15213c}, .grid = {255, 255, 255, 12}, .frame = QRgb{0xc2a05c}, .lit = QRgb{0xfff3d6},
        .cells = cellColours({0x45c8bb, 0xf5c244, 0xb57ee6, 0x82c757, 0xee6066, 0x5b8cf3, 0xf69047}, 0x7a839b),
        .scenery = Scenery::Paper,
    };
}

Theme Theme::highContrast()
{
    return {
        .window = QRgb{0x000000}, .card = QRgb{0x000000}, .control = QRgb{0x1c1c1c}, .border = QRgb{0xffffff},
        .text = QRgb{0xffffff}, .dimText = QRgb{0xe6e6e6}, .accent = QRgb{0xffe500}, .onAccent = QRgb{0x000000},
        .good = QRgb{0x5cff8a}, .bad = QRgb{0xff7070},
        .well = QRgb{0x000000}, .grid = QRgb{0x3a3a3a}, .frame = QRgb{0xffffff}, .lit = QRgb{0xffffff},
        .cells = cellColours({0x00ffff, 0xffff00, 0xff6bff, 0x39ff39, 0xff4545, 0x6f9bff, 0xffa000}, 0xbdbdbd),
        .tileStyle = TileStyle::Outlined,
    };
}

Theme Theme::retro()
{
    constexpr QRgb red = 0xff0000;
    constexpr QRgb blue = 0x0000ff;
    constexpr QRgb yellow = 0xffff00;
    return {
        .window = QRgb{0x000000}, .card = QRgb{0x000000}, .control = QRgb{0x262626}, .border = QRgb{0x808080},
        .text = QRgb{0xffffff}, .dimText = QRgb{0xb4b4b4}, .accent = yellow, .onAccent = QRgb{0x000000},
        .good = QRgb{0x00ff00}, .bad = QRgb{0xff5555},
        .well = QRgb{0x000000}, .grid = QRgb{0x000000}, .frame = QRgb{0xc0c0c0}, .lit = QRgb{0x00ff00},
        .cells = cellColours({red, blue, blue, yellow, yellow, red, blue}, 0xc0c0c0),
        .tileStyle = TileStyle::Flat,
        .lockedBrightness = 2.0 / 3,
    };
}

Theme Theme::handheld()
{
    constexpr QRgb ink = 0x1a2217;
    return {
        .window = QRgb{0xb3bea0}, .card = QRgb{0xc0c9ae}, .control = QRgb{0xa5b191}, .border = QRgb{0x707d61},
        .text = ink, .dimText = QRgb{0x36422e}, .accent = QRgb{0x27351f}, .onAccent = QRgb{0xd3dbc1},
        .good = ink, .bad = ink,
        .well = QRgb{0xb3bea0}, .grid = QRgb{0xa6b193}, .frame = ink, .lit = ink,
        .cells = cellColours({ink, ink, ink, ink, ink, ink, ink}, 0x505c46),
        .tileStyle = TileStyle::Lcd,
    };
}
// clang-format on

bool Theme::systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    const QPalette system = QGuiApplication::palette();
    return system.color(QPalette::Window).lightness() < system.color(QPalette::WindowText).lightness();
}

void Theme::useColourBlindPieces()
{
    if (isLcd())
        return;
    // These follow Okabe and Ito's palette. The mirror pairs S, Z and J, L also differ in lightness.
    cells = cellColours({0x56b4e9, 0xf0e442, 0xcc79a7, 0x6fe0bd, 0xd55e00, 0x0072b2, 0xe69f00}, cells.back().rgb());
}

QPalette Theme::palette() const
{
    QPalette palette(control, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.6));
    }
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::PlaceholderText, dimText);
    palette.setColor(QPalette::Mid, border);
    palette.setColor(QPalette::Shadow, well);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::BrightText, bad);
    return palette;
}

QColor mixed(const QColor& from, const QColor& to, qreal share)
{
    const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QColor withAlpha(QColor colour, qreal alpha)
{
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

} // namespace fangkuai
