#include "ai/exercises/ProverBounds.h"

#include <algorithm>
#include <numeric>

namespace fangkuai::exercises {
namespace {

/// More pieces than there ever are.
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
    /// Row -1 is the floor.
    [[nodiscard]] unsigned in(int y) const { return y < 0 ? 0 : rows_[y]; }
    [[nodiscard]] int countIn(int y) const { return y < 0 ? 0 : counts_[y]; }

    /// In the fullest \a rows rows.
    [[nodiscard]] int fewestIn(int rows) const
    {
        std::array counts = counts_;
        std::sort(counts.begin(), counts.begin() + height_);
        const int begun = std::clamp(rows, 0, height_);
        return std::accumulate(counts.begin(), counts.begin() + begun, std::max(rows - begun, 0) * Field::width);
    }

private:
    /// With room for a T above the highest stack.
    static constexpr std::size_t size = Field::height + 3;

    int height_;
    std::array<unsigned, size> rows_{};
    std::array<std::uint8_t, size> counts_{};
};

/// Cells that pieces must fill.
struct CellsToFill {
    int cells = 0;
    unsigned columns = 0;

    [[nodiscard]] CellsToFill with(unsigned row) const { return {cells + countBits(row), columns | row}; }

    /// No piece fills more than four cells, or spans more than three columns but the I.
    [[nodiscard]] int pieces(const PieceCounts& stock) const
    {
        const unsigned span = stock[indexOf(PieceType::I)] > 0 ? 0b1111 : 0b111;
        int spans = 0;
        for (unsigned open = columns; open != 0; open &= ~(span << std::countr_zero(open)))
            ++spans;
        return std::max(spans, piecesFor(cells));
    }
};

/// Tries every place for a T, in any three rows that clearing could bring together, for the one that lacks least.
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
            // Every T has two cells or three in its middle row, side by side.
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
    /// From the bottom up, as are the other arrays of three.
    using Rows = std::array<int, 3>;
    using Masks = std::array<unsigned, 3>;

    /// The ways to choose so many of three rows, with a bit for each.
    static std::span<const unsigned> choicesOf(int rows)
    {
        static constexpr std::array<unsigned, 8> choices{0b000, 0b001, 0b010, 0b100, 0b011, 0b101, 0b110, 0b111};
        return std::ranges::equal_range(choices, rows, {}, countFewBits);
    }

    void tryRows(const Rows& rows, CellsToFill between)
    {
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

    /// Here bit x + 1 stands for column x, since the box of a T may overlap a wall.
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
            // The piece that fills a corner beside the arm of a flat T has another cell outside these rows.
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

    /// A T gets into a triple only by a kick from the row above, where it lies flat under a roof over column \a x.
    /// There it needs the \a columns that it ends in.
    [[nodiscard]] CellsToFill withWayIn(CellsToFill wanted, int top, int x, unsigned columns) const
    {
        int y = top + 1;
        for (; y < gaps_.height() && (gaps_.in(y)&columns) != columns; ++y)
            wanted = wanted.with(gaps_.in(y));
        if (heightOf(field_[x]) > y + 1)
            return wanted;
        // The piece that makes the roof has three cells on its way down to the rows that are counted.
        return {wanted.cells + 3, wanted.columns | 1U << x};
    }

    const Field& field_;
    EmptyCells gaps_;
    const PieceCounts& stock_;
    std::span<const unsigned> choicesOfRows_;
    /// Besides the T's own.
    int mostCells_;
    Need best_ = outOfReach;
};

/// No piece lies across two columns that have no gap in the same row, so whole pieces must fill each side.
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

/// What the task at hand needs.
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
    /// Its outlines leave a search few moves to try.
    Need operator()(const tasks::Build& /*task*/) const { return {}; }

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
        // Empty rows may be cleared too. Pieces can cross those anywhere.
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
        const int clears = progress.chain.lastWasDifficult ? 1 : 2;
        if (count(PieceType::I) + count(PieceType::T) < clears)
            return outOfReach;
        const Need need = toClear(clears + 3 * std::max(clears - count(PieceType::T), 0));
        return {std::max(need.pieces, clears), need.cells};
    }

    /// A row is a lid if none of its gaps meets one of the row below. While every pocket under it is too small for a
    /// piece, not even a kick gets past it, so such lids must go one after another, each by pieces of its own.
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
    // No lock counts for two tasks.
    const int later = static_cast<int>(left.size()) - 1;
    if (mostPieces <= later || std::ranges::count_if(left, takesASpin) > stock[indexOf(PieceType::T)])
        return std::nullopt;
    Need need = std::visit(LowerBound{progress, stock, mostPieces - later}, left.front());
    need.pieces = std::max(need.pieces, 1) + later;
    return need.pieces <= mostPieces ? std::optional(need) : std::nullopt;
}

} // namespace fangkuai::exercises
