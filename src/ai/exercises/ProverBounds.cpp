#include "ai/exercises/ProverBounds.h"

#include <algorithm>
#include <numeric>

namespace fangkuai::exercises {
namespace {

/// This needs more pieces than any supply has.
constexpr Need outOfReach{1'000'000, 0};

constexpr int piecesFor(int cells)
{
    return (cells + 3) / 4;
}

/// The empty cells of a field, row by row. Bit x stands for column x.
class EmptyCells {
public:
    explicit EmptyCells(const Field& field) : height_(field.stackHeight())
    {
        rows_.fill(Board::fullRow);
        counts_.fill(Field::width);
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < Field::width; ++x)
                rows_[y] ^= (field[x] >> y & 1) << x;
            counts_[y] = static_cast<std::uint8_t>(countBits(rows_[y]));
        }
    }

    [[nodiscard]] int height() const { return height_; }
    /// Returns the empty cells of row \a y. Row -1 is the floor.
    [[nodiscard]] unsigned in(int y) const { return y < 0 ? 0 : rows_[y]; }
    [[nodiscard]] int countIn(int y) const { return y < 0 ? 0 : counts_[y]; }

    /// Returns how many cells are empty in the fullest \a rows rows. No fewer can clear that many rows.
    [[nodiscard]] int fewestIn(int rows) const
    {
        std::array counts = counts_;
        std::sort(counts.begin(), counts.begin() + height_);
        const int begun = std::clamp(rows, 0, height_);
        return std::accumulate(counts.begin(), counts.begin() + begun, std::max(rows - begun, 0) * Field::width);
    }

private:
    /// The arrays leave room for a T above the highest stack.
    static constexpr std::size_t size = Field::height + 3;

    int height_;
    std::array<unsigned, size> rows_{};
    std::array<std::uint8_t, size> counts_{};
};

/// The number of cells that pieces must fill, and the columns in which those lie.
struct CellsToFill {
    int cells = 0;
    unsigned columns = 0;

    [[nodiscard]] CellsToFill with(unsigned row) const { return {cells + countBits(row), columns | row}; }

    /// Returns the fewest pieces that could fill the cells. A piece has four cells and spans three columns, or four if
    /// it is an I. Laying each span from the leftmost open column covers the columns with the fewest spans:
    ///
    ///     columns   x . x . . x x . . x
    ///     spans     [---]     [---]   [--      three pieces, though there may be only five cells
    [[nodiscard]] int pieces(const PieceCounts& stock) const
    {
        const unsigned span = stock[indexOf(PieceType::I)] > 0 ? 0b1111 : 0b111;
        int spans = 0;
        for (unsigned open = columns; open != 0; open &= ~(span << std::countr_zero(open)))
            ++spans;
        return std::max(spans, piecesFor(cells));
    }
};

/// Finds the least that a T-spin needs, by trying a T in every place. Its three rows need not touch yet, since the rows
/// between them may be cleared first:
///
///     high      # # . . . # #
///               # # # . . . #      This row must be filled and cleared before the spin.
///     middle    # # T T T . #      If the spin is to clear this row, its other gap must be filled.
///     low       # # # T # # #
///
/// Any real spin has its T in one of these places, and fills at least the cells that are counted for that place. So the
/// least count over all places is never too high.
class SlotScan {
public:
    SlotScan(const Field& field, const PieceCounts& stock, int rowsToClear, int mostPieces)
        : field_(field),
          gaps_(field),
          stock_(stock),
          choicesOfRows_(choicesOf(rowsToClear)),
          mostCells_(4 * (mostPieces - 1))
    {
    }

    Need least()
    {
        for (int middle = 0; middle <= gaps_.height() + 1; ++middle) {
            // Every T has two or three cells side by side in its middle row.
            const unsigned gaps = gaps_.in(middle);
            if ((gaps & gaps >> 1) == 0)
                continue;
            CellsToFill below;
            for (int low = middle - 1; low >= -1 && below.cells <= mostCells_; below = below.with(gaps_.in(low--))) {
                CellsToFill between = below;
                for (int high = middle + 1; high <= gaps_.height() + 2 && between.cells <= mostCells_;
                     between = between.with(gaps_.in(high++)))
                    tryRows({low, middle, high}, between);
            }
        }
        return best_;
    }

private:
    /// The low, middle and high row of a T's box. Masks go in the same order.
    using Rows = std::array<int, 3>;
    using Masks = std::array<unsigned, 3>;

    /// Returns the ways to choose that many of three \a rows, with a bit for each row.
    static std::span<const unsigned> choicesOf(int rows)
    {
        static constexpr std::array<unsigned, 8> choices{0b000, 0b001, 0b010, 0b100, 0b011, 0b101, 0b110, 0b111};
        return std::ranges::equal_range(choices, rows, {}, countFewBits);
    }

    void tryRows(const Rows& rows, CellsToFill between)
    {
        // The T points down, up, left and right.
        static constexpr std::array<Masks, 4> shapes{
            {{0b010, 0b111, 0}, {0, 0b111, 0b010}, {0b010, 0b011, 0b010}, {0b010, 0b110, 0b010}}};
        for (const unsigned cleared : choicesOfRows_) {
            int cells = between.cells;
            for (std::size_t row = 0; row < rows.size(); ++row)
                cells += (cleared >> row & 1) != 0 ? gaps_.countIn(rows[row]) : 0;
            if (cells - 4 > mostCells_)
                continue;
            for (const Masks& shape : shapes) {
                if (((cleared & 0b001) == 0 || shape[0] != 0) && ((cleared & 0b100) == 0 || shape[2] != 0))
                    tryShape(rows, shape, cleared, between);
            }
        }
    }

    /// Tries \a shape in every column, as a spin that clears those of the \a rows that have a bit in \a cleared. Here
    /// bit x + 1 stands for column x, since the box of a T may overlap a wall. Each cell of the shape shifts its row of
    /// empty cells onto the box's left edge, so a bit survives in `places` only where all four cells are empty.
    void tryShape(const Rows& rows, const Masks& shape, unsigned cleared, CellsToFill between)
    {
        Masks empty{};
        unsigned places = Board::fullRow;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            empty[row] = gaps_.in(rows[row]) << 1;
            for (int x = 0; x < 3; ++x)
                places &= (shape[row] >> x & 1) != 0 ? empty[row] >> x : ~0U;
        }
        for (; places != 0; places &= places - 1) {
            const int left = std::countr_zero(places);
            CellsToFill wanted = between;
            int openCorners = 0;
            for (std::size_t row = 0; row < rows.size(); ++row) {
                if ((cleared >> row & 1) != 0)
                    wanted = wanted.with((empty[row] & ~(shape[row] << left)) >> 1);
                else if (row != 1)
                    openCorners += countFewBits(empty[row] >> left & 0b101);
            }
            // A spin needs three corners of the box filled, so all open ones but one count. The piece that fills a
            // corner beside the arm of a flat T also has a cell outside these rows.
            if (openCorners > 1)
                wanted.cells += shape[1] == 0b111 && between.cells == 0 ? openCorners : openCorners - 1;
            if (cleared == 0b111)
                wanted = withWayIn(wanted, rows[2], left, shape[1] << left >> 1);
            if (wanted.cells > mostCells_)
                continue;
            best_ = std::min(best_, {wanted.pieces(stock_) + 1, wanted.cells + 4});
            mostCells_ = std::min(mostCells_, 4 * (best_.pieces - 1));
        }
    }

    /// Adds what the way into a triple needs. A T gets there only by a kick from the row above \a top, where it lies
    /// flat (t) under a roof (R) in column \a x. That row must be empty in the \a columns that the T ends in, so any
    /// row in between that is not must be cleared first.
    ///
    ///           x
    ///         # R t .
    ///         # t t t
    ///     top # T # #
    ///         # T T #
    ///         # T # #
    [[nodiscard]] CellsToFill withWayIn(CellsToFill wanted, int top, int x, unsigned columns) const
    {
        int y = top + 1;
        for (; y < gaps_.height() && (gaps_.in(y)&columns) != columns; ++y)
            wanted = wanted.with(gaps_.in(y));
        if (heightOf(field_[x]) > y + 1)
            return wanted;
        // The roof is missing. The piece that makes it has three cells above the rows that are counted.
        return {wanted.cells + 3, wanted.columns | 1U << x};
    }

    const Field& field_;
    EmptyCells gaps_;
    const PieceCounts& stock_;
    std::span<const unsigned> choicesOfRows_;
    /// The most cells, besides the T's own, that a place may need and still be of interest.
    int mostCells_;
    Need best_ = outOfReach;
};

/// Whether each part of \a rows between walls has room for whole pieces. No piece can lie across two columns that have
/// no gap in the same row, so the gaps on each side of such a wall must be a multiple of four.
///
///     . . .|# . .
///     . # #|. . #
bool splitsIntoPieces(const Field& field, Column rows)
{
    int cells = 0;
    for (int x = 0; x + 1 < Field::width; ++x) {
        cells += countBits(rows & ~field[x]);
        if (cells % 4 != 0 && (rows & ~field[x] & ~field[x + 1]) == 0)
            return false;
    }
    return true;
}

/// Works out the least that the current task needs, with one overload for each kind of task.
struct LowerBound {
    const TaskProgress& progress;
    const PieceCounts& stock;
    int mostPieces;

    [[nodiscard]] int count(PieceType type) const { return stock[indexOf(type)]; }

    [[nodiscard]] Need toClear(int rows) const
    {
        const int cells = EmptyCells(progress.field).fewestIn(rows);
        return {piecesFor(cells), cells};
    }

    Need operator()(tasks::ClearLines task) const { return toClear(task.lines - countBits(progress.rowsCleared)); }
    Need operator()(const tasks::Stack& task) const { return {task.pieces - progress.piecesPlaced, 0}; }
    /// A Build needs no bound, since its outlines leave a search few moves to try.
    Need operator()(const tasks::Build& /*task*/) const { return {}; }
    Need operator()(tasks::BailOut /*task*/) const { return outOfReach; }

    Need operator()(tasks::Combo task) const
    {
        const int clears = task.clears - progress.chain.clearsInARow;
        const Need need = toClear(clears);
        return {std::max(need.pieces, clears), need.cells};
    }

    Need operator()(tasks::PerfectClear /*task*/) const
    {
        const Field& field = progress.field;
        Column rows = 0;
        int cells = 0;
        for (int x = 0; x < Field::width; ++x) {
            rows |= field[x];
            cells -= countBits(field[x]);
        }
        cells += Field::width * countBits(rows);
        // If the rows that have cells cannot be filled exactly, empty rows must be cleared too. Pieces can cross those
        // anywhere.
        if (cells > 0 && cells % 4 == 0 && cells <= 4 * mostPieces && splitsIntoPieces(field, rows))
            return {cells / 4, cells};
        cells += cells % 4 == 0 ? 2 * Field::width : Field::width;
        return cells % 4 == 0 ? Need{cells / 4, cells} : outOfReach;
    }

    Need operator()(tasks::Feat task) const
    {
        if (task.spin == Spin::None)
            return task.rows == 4 && count(PieceType::I) == 0 ? outOfReach : toClear(task.rows);
        if (count(PieceType::T) == 0)
            return outOfReach;
        return SlotScan(progress.field, stock, task.rows, mostPieces).least();
    }

    Need operator()(tasks::BackToBack /*task*/) const
    {
        const int clears = progress.chain.difficultInARow > 0 ? 1 : 2;
        if (count(PieceType::I) + count(PieceType::T) < clears)
            return outOfReach;
        const Need need = toClear(clears + 3 * std::max(clears - count(PieceType::T), 0));
        return {std::max(need.pieces, clears), need.cells};
    }

    /// A row is a lid if none of its gaps lies on a gap of the row below:
    ///
    ///     # # # . . # #      a lid
    ///     # . # # # # #      a pocket of one cell
    ///
    /// While every pocket under a lid is too small for a piece, not even a kick gets past it. So such lids must be
    /// cleared one after another, each by pieces of its own, and their needs add up.
    Need operator()(tasks::Dig /*task*/) const
    {
        if (progress.greyRows == 0)
            return {};
        const EmptyCells gaps(progress.field);
        const int bottom = std::countr_zero(progress.greyRows);
        Column rows = progress.greyRows;
        int inTurn = CellsToFill().with(gaps.in(bottom)).pieces(stock);
        for (int y = 1, pocket = gaps.countIn(0); y < gaps.height() && pocket < 4; pocket += gaps.countIn(y++)) {
            if ((gaps.in(y)&gaps.in(y - 1)) != 0)
                continue;
            pocket = 0;
            if (y > bottom) {
                rows |= Column{1} << y;
                inTurn += CellsToFill().with(gaps.in(y)).pieces(stock);
            }
        }
        CellsToFill all;
        for (; rows != 0; rows &= rows - 1)
            all = all.with(gaps.in(std::countr_zero(rows)));
        return {std::max(inTurn, all.pieces(stock)), all.cells};
    }
};

bool takesASpin(const Task& task)
{
    const auto* feat = std::get_if<tasks::Feat>(&task);
    return feat != nullptr && feat->spin != Spin::None;
}

} // namespace

std::optional<Need> leastNeed(std::span<const Task> tasks, const TaskProgress& progress, const PieceCounts& stock,
                              int mostPieces)
{
    if (progress.hasDone(tasks))
        return Need();
    const std::span left = tasks.subspan(progress.task);
    // No lock counts for two tasks, so each later task needs a piece of its own.
    const int later = static_cast<int>(left.size()) - 1;
    if (mostPieces <= later || std::ranges::count_if(left, takesASpin) > stock[indexOf(PieceType::T)])
        return std::nullopt;
    Need need = std::visit(LowerBound{progress, stock, mostPieces - later}, left.front());
    need.pieces = std::max(need.pieces, 1) + later;
    return need.pieces <= mostPieces ? std::optional(need) : std::nullopt;
}

} // namespace fangkuai::exercises
