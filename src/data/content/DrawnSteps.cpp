#include "data/content/DrawnSteps.h"

#include "ai/exercises/Drawing.h"
#include "game/core/Notation.h"

#include <algorithm>

namespace fangkuai::content {
namespace {

/// Returns the cells that \a picture adds to \a earlier, without the full rows of that. Returns nothing unless it has
/// all the earlier cells, each in its colour or in grey, and no other grey ones.
std::optional<Board> cellsAddedTo(const Board& earlier, const Board& picture)
{
    Board added;
    for (int y = 0, gone = 0; y < std::max(earlier.stackHeight(), picture.stackHeight()); ++y) {
        for (int x = 0; x < Board::width; ++x) {
            const Cell before = earlier.at({x, y});
            const Cell now = picture.at({x, y});
            if (before == Cell::Empty ? now == Cell::Garbage : now != before && now != Cell::Garbage)
                return std::nullopt;
            if (before == Cell::Empty)
                added.set({x, y - gone}, now);
        }
        gone += earlier.rowMask(y) == Board::fullRow ? 1 : 0;
    }
    return added;
}

Board overlaid(Board board, const Board& top)
{
    for (int y = 0; y < top.stackHeight(); ++y) {
        for (int x = 0; x < Board::width; ++x) {
            if (top.at({x, y}) != Cell::Empty)
                board.set({x, y}, top.at({x, y}));
        }
    }
    return board;
}

} // namespace

Board DrawnSteps::Step::left() const
{
    Board board = drawn;
    board.removeFullRows();
    return board;
}

DrawnSteps::DrawnSteps(const Board& first)
{
    std::vector<Cell> cells = first.cells();
    std::ranges::replace_if(cells, [](Cell cell) { return cell != Cell::Garbage; }, Cell::Empty);
    steps_.push_back({.drawn = Board(cells)});
}

std::optional<Failure> DrawnSteps::add(int number, const FumenPage& page)
{
    Board picture = page.board;
    if (page.piece && !picture.fits(page.piece->cells))
        return Failure{tr("On page %1, the page's own piece overlaps other cells.").arg(number)};
    if (page.piece)
        picture.place(page.piece->cells, page.piece->type);
    if (picture.stackHeight() > mostRows)
        return Failure{tr("Page %1 is more than %2 rows high.").arg(number).arg(mostRows)};
    // Fumen's own mirror keeps the colours, so that an S is then drawn in the shape of a Z.
    const auto isFlipped = [mirror = exercises::flipped(picture)](const Step& step) {
        return step.drawn == mirror || step.left() == mirror;
    };
    if (picture.stackHeight() == 0 || std::ranges::any_of(steps_, isFlipped))
        return std::nullopt;

    for (std::size_t parent = steps_.size(); parent-- > 0;) {
        const Board left = steps_[parent].left();
        // Some authors keep the full rows in the next picture.
        std::optional<Board> fresh = cellsAddedTo(steps_[parent].drawn, picture);
        if (!fresh)
            fresh = cellsAddedTo(left, picture);
        if (fresh && fresh->stackHeight() == 0)
            return std::nullopt;
        if (fresh)
            return addPieces({.page = number, .parent = parent, .drawn = overlaid(left, *fresh)}, *fresh);
    }
    return Failure{tr("The grey cells of page %1 are not what any earlier page leaves.").arg(number)};
}

std::optional<Failure> DrawnSteps::addPieces(Step step, const Board& fresh)
{
    const std::vector<Cell> cells = fresh.cells();
    const auto cellsOfAPiece = std::ssize(Cells());
    const Failure tooMany{tr("Page %1 adds too many pieces. A page may add %2, and %3 of one kind.")
                              .arg(step.page)
                              .arg(mostNewPieces)
                              .arg(mostNewOfAType)};
    for (const PieceType type : allPieceTypes) {
        if (std::ranges::count(cells, cellOf(type)) > mostNewOfAType * cellsOfAPiece)
            return tooMany;
        const std::optional pieces = exercises::piecesDrawnIn(fresh, type, Field(step.drawn).fullRows());
        if (!pieces) {
            return Failure{tr("On page %1, the cells in the colour of the %2 do not make whole %2 pieces.")
                               .arg(step.page)
                               .arg(QLatin1Char(letterOf(type)))};
        }
        for (const Cells& piece : *pieces)
            step.shape.outlines.push_back({type, piece});
    }
    if (std::ssize(step.shape.outlines) > mostNewPieces)
        return tooMany;
    step.shape = exercises::withSpinsAsDrawn(step.shape, Field(steps_[step.parent].left()));
    steps_.push_back(std::move(step));
    return std::nullopt;
}

std::vector<std::vector<DrawnSteps::Step>> DrawnSteps::paths() const
{
    std::vector<std::vector<Step>> paths;
    for (std::size_t last = 1; last < steps_.size(); ++last) {
        if (std::ranges::count(steps_, last, &Step::parent) > 0)
            continue;
        std::vector<Step>& path = paths.emplace_back();
        for (std::size_t step = last; step != 0; step = steps_[step].parent)
            path.insert(path.begin(), steps_[step]);
    }
    return paths;
}

} // namespace fangkuai::content
