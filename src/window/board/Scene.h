#pragma once

#include "game/core/Game.h"

#include <QList>
#include <QStringList>

namespace fangkuai {

/// How one cell of the field looks.
struct Tile {
    enum class Look : std::uint8_t { Locked, Falling, Ghost, Lit, Spent, Faded };

    /// Says that a piece of this colour belongs here.
    struct Mark {
        static constexpr int strongest = 4;

        Cell colour = Cell::Empty;
        /// At 0 it does not show.
        std::uint8_t strength = 0;

        friend bool operator==(Mark, Mark) = default;
    };

    Cell cell = Cell::Empty;
    Look look = Look::Locked;
    bool outlined = false;
    Mark mark{};
    /// Says that a piece should not have gone here.
    bool crossed = false;

    friend bool operator==(Tile, Tile) = default;
};

struct Preview {
    PieceType type;
    Cells cells;

    static Preview of(const Rules& rules, Dealt dealt);

    friend bool operator==(const Preview&, const Preview&) = default;
};

struct Figure {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    /// A count out of a few, as discs.
    struct Pips {
        static constexpr int most = 9;

        int filled = 0;
        int all = 0;

        friend bool operator==(Pips, Pips) = default;
    };

    QString label;
    QString value;
    Tone tone = Tone::Plain;
    /// Shown in place of the value, which is then only spoken.
    std::optional<Pips> pips{};

    friend bool operator==(const Figure&, const Figure&) = default;
};

struct LegendRow {
    QString meaning;
    QStringList keys;
    bool pressed = false;

    friend bool operator==(const LegendRow&, const LegendRow&) = default;
};

/// A snapshot of all that a BoardWidget shows, in words and tiles. Drawing it needs nothing else.
struct Scene {
    static constexpr int mostRows = 22;

    /// What decides the layout.
    struct Shape {
        int rows = mostRows;
        /// The rows above these are only where pieces appear.
        int playRows = mostRows;
        int previewSlots = 0;
        bool hasHold = false;
        bool hasPanels = true;
        /// Narrower panels, for two boards side by side.
        bool compact = false;
        /// For the garbage that an opponent sends.
        bool hasMeter = false;
        bool hasLegend = false;
        bool hasSections = false;

        friend bool operator==(Shape, Shape) = default;
    };

    Shape shape;
    std::array<std::array<Tile, Board::width>, mostRows> tiles{};
    bool inDanger = false;
    int waitingGarbage = 0;
    /// Those of them that will rise with the next piece that clears nothing.
    int dueGarbage = 0;
    int goalPercent = 0;
    /// Large, in the middle of the field.
    QString banner;
    /// Small, at the top of the field.
    QString caption;

    QString title;
    QString subtitle;
    QString holdLabel;
    QString nextLabel;
    QString keysLabel;
    QString sectionsLabel;
    std::optional<Preview> held;
    bool holdSpent = false;
    bool holdSuggested = false;
    std::vector<Preview> previews;
    QList<Figure> figures;
    /// Up to two runs that are going on, such as back-to-back.
    QStringList streaks;
    /// Each of these is shown only if the shape has a place for it.
    QList<LegendRow> legend;
    QList<Figure> sections;

    /// The board, pieces and meter of \a game; the words are left to the caller.
    static Scene of(const Game& game, bool withGhost);
    /// Just the locked cells.
    static Scene of(const Rules& rules, const Board& board);

    void put(Point p, Tile tile);
    void outline(const Cells& cells);
    /// Shows a piece of this \a colour as struck out, and leaves in sight whatever is there.
    void crossOut(const Cells& cells, Cell colour);
    void mark(const Cells& cells, Tile::Mark mark);
    /// Takes away all that would help to plan ahead.
    void conceal();
};

} // namespace fangkuai
