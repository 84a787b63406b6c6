#pragma once

#include "game/core/Game.h"
#include "game/core/Zodiac.h"

#include <QList>
#include <QStringList>

namespace fangkuai {

/// Says how one cell of the field looks.
struct Tile {
    enum class Look : std::uint8_t { Locked, Falling, Ghost, Lit, Spent, Faded, Lantern, Water };

    /// A mark hints that a piece of this colour belongs in the cell.
    struct Mark {
        static constexpr int strongest = 4;

        Cell colour = Cell::Empty;
        /// A mark of strength 0 is not shown.
        std::uint8_t strength = 0;

        friend bool operator==(Mark, Mark) = default;
    };

    Cell cell = Cell::Empty;
    Look look = Look::Locked;
    bool outlined = false;
    Mark mark{};
    /// Whether the cell is crossed out, to say that a piece should not have gone there.
    bool crossed = false;
    /// The colour of a picture's dot that waits here to be covered.
    Cell dot = Cell::Empty;

    /// Returns the tile for a piece letter in a picture. A small letter is a ghost, `*` a lantern, `~` water, and `=` a
    /// cell of a row that is being cleared.
    static Tile ofLetter(QChar letter);

    friend bool operator==(Tile, Tile) = default;
};

struct Preview {
    PieceType type;
    Cells cells;

    static Preview of(const Rules& rules, Dealt dealt);

    friend bool operator==(const Preview&, const Preview&) = default;
};

/// A figure is a labelled value beside the field, such as the score.
struct Figure {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    /// Pips show a small count as a row of discs, of which some are filled.
    struct Pips {
        static constexpr int most = 9;

        int filled = 0;
        int all = 0;

        friend bool operator==(Pips, Pips) = default;
    };

    QString label;
    QString value;
    Tone tone = Tone::Plain;
    /// If set, pips are shown in place of the value, which then only screen readers get.
    std::optional<Pips> pips{};
    /// If set, a bar under the figure shows how much of it has been reached.
    std::optional<int> percent{};
    /// If this is above 0, so many stars are shown in place of the label, which then only screen readers get.
    int stars = 0;
    /// This many of them are still to be earned, and are only outlines.
    int starsToEarn = 0;

    friend bool operator==(const Figure&, const Figure&) = default;
};

struct LegendRow {
    QString meaning;
    QStringList keys;
    bool pressed = false;

    friend bool operator==(const LegendRow&, const LegendRow&) = default;
};

/// A scene is a snapshot of all that a BoardWidget shows, as text and tiles. Drawing it needs nothing else.
struct Scene {
    /// Most games show twenty rows, and two above them in which pieces appear.
    static constexpr int usualRows = 22;
    static constexpr int mostRows = 25;

    /// Holds the properties of a scene that decide its layout.
    struct Shape {
        int rows = usualRows;
        /// The rows above this many are only where pieces appear, and have no grid.
        int playRows = usualRows;
        int previewSlots = 0;
        bool hasHold = false;
        bool hasPanels = true;
        /// Whether the panels are narrow, so that two boards fit side by side.
        bool compact = false;
        /// Whether there is a meter for the garbage that an opponent sends.
        bool hasMeter = false;
        bool hasLegend = false;
        bool hasSections = false;
        bool hasMist = false;
        /// A stage leaves the moon out of the well, where a child would take it for something to reach.
        bool hasMoon = true;
        /// If set, this animal looks out of the well, behind its tiles.
        std::optional<Animal> portrait{};

        friend bool operator==(Shape, Shape) = default;
    };

    Shape shape;
    std::array<std::array<Tile, Board::width>, mostRows> tiles{};
    bool inDanger = false;
    /// Whether play on this board has stopped for good, so that words may cover its rows.
    bool hasEnded = false;
    int waitingGarbage = 0;
    /// How many of the waiting rows will rise with the next piece that clears nothing.
    int dueGarbage = 0;
    int goalPercent = 0;
    /// The banner is shown large, in the middle of the field or else beside it.
    QString banner;
    /// The caption is shown small, near the top of the field or else beside it.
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
    /// Up to two streaks that are going on, such as a combo and back-to-back.
    QStringList streaks;
    /// The legend and the sections are shown only if the shape has a place for them.
    QList<LegendRow> legend;
    QList<Figure> sections;

    /// Returns the board, the pieces and the meter of \a game. The caller fills in the text.
    static Scene of(const Game& game, bool withGhost);
    /// Returns a scene with only the locked cells of \a board.
    static Scene of(const Rules& rules, const Board& board);

    void put(Point p, Tile tile);
    /// Shows \a piece as the one in play on \a board.
    void putPiece(const Rules& rules, const Board& board, const Piece& piece, bool withGhost);
    /// Shows the ghost on \a cells and nowhere else, and keeps the outlines and marks.
    void moveGhost(const Cells& cells, Cell colour);
    void outline(const Cells& cells);
    /// Shows a piece of this \a colour as crossed out, without hiding the tiles that are there.
    void crossOut(const Cells& cells, Cell colour);
    void mark(const Cells& cells, Tile::Mark mark);
    /// Removes all that would help a player to plan ahead.
    void conceal();
};

} // namespace fangkuai
