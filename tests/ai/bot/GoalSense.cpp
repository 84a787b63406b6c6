#include "ai/bot/GoalSense.h"

#include <algorithm>

namespace fangkuai::test {
namespace {

int rowsFilledBy(const Cells& cells, Board after)
{
    after.place(cells, PieceType::I);
    return static_cast<int>(after.fullRows().count());
}

int likingInPicture(const Cells& cells, const Board& board, const GoalCells& dots)
{
    Board after = board;
    after.place(cells, PieceType::I);
    int liking = 0;
    for (const Point dot : dots.open()) {
        const Cells alone{dot, dot, dot, dot};
        if (after.isBlocked(dot))
            liking += 500;
        else if (after.roofs(alone) && !board.roofs(alone))
            liking -= 700;
    }
    // A clear lowers the stack that is to reach the top of the picture.
    return liking - 400 * rowsFilledBy(cells, board);
}

bool hasHoleBelow(int height, const Board& board)
{
    for (int y = 1; y <= height; ++y) {
        if ((board.rowMask(y) & ~board.rowMask(y - 1)) != 0)
            return true;
    }
    return false;
}

int likingInLargeClears(const Cells& cells, const Board& board, int rowsWanted)
{
    const int rows = rowsFilledBy(cells, board);
    if (rows >= rowsWanted)
        return 3000;
    // A high stack, or a hole in the rows that are to go, is seen to first.
    const bool takesColumn = std::ranges::count(cells, Board::width - 1, &Point::x) > 0;
    const bool spoils = rows > 0 || (takesColumn && rowsWanted > 2);
    return spoils && board.stackHeight() < 14 && !hasHoleBelow(rowsWanted, board) ? -500 * rowsWanted : 0;
}

int likingAmongLanterns(const Cells& cells, const std::vector<Point>& lanterns)
{
    const auto isBesideLantern = [&](Point cell) { return std::ranges::count(lanterns, cell.y, &Point::y) > 0; };
    return 60 * static_cast<int>(std::ranges::count_if(cells, isBesideLantern));
}

} // namespace

int likingFor(const Plan& plan, const Match& match, Seat seat)
{
    const Board& board = match.game(seat).board();
    const Cells cells = match.rules().cells(plan.placement.piece);
    return std::visit(Overloaded{
                          [&](goals::FillPicture) { return likingInPicture(cells, board, match.goalCells(seat)); },
                          [&](goals::ClearAtOnce each) { return likingInLargeClears(cells, board, each.rows); },
                          [&](goals::FreeLanterns) { return likingAmongLanterns(cells, match.goalCells(seat).open()); },
                          [&](goals::ClearLines) { return match.piecesLeft() ? 300 * rowsFilledBy(cells, board) : 0; },
                          [&](goals::WinRounds) {
                              const std::optional<Handicap> handicap =
                                  match.setup().kind == GameKind::Journey ? match.handicap() : std::nullopt;
                              return handicap ? handicap->scaleOf(seat).bonusForLine * rowsFilledBy(cells, board) : 0;
                          },
                          [](auto /*other*/) { return 0; },
                      },
                      match.setup().goal);
}

} // namespace fangkuai::test
