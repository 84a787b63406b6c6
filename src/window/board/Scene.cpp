#include "window/board/Scene.h"

namespace fangkuai {
namespace {

bool isShown(Point p)
{
    return Board::contains(p) && p.y < Scene::mostRows;
}

/// Returns the height at which every piece is whole as it appears.
int rowsToShow(const Rules& rules)
{
    const int turns = rules.dealing.method == Dealing::Method::UniformTurned ? 4 : 1;
    int rows = rules.visibleRows;
    for (const PieceType type : allPieceTypes) {
        for (int turn = 0; turn < turns; ++turn)
            rows = std::max(rows, highestRow(rules.cells(rules.spawned(type, turn))) + 1);
    }
    return rows;
}

} // namespace

Tile Tile::ofLetter(QChar letter)
{
    if (const qsizetype sign = QStringView(u"*~=").indexOf(letter); sign >= 0)
        return {Cell::Garbage, std::array{Look::Lantern, Look::Water, Look::Lit}[sign]};
    return {cellOfLetter(letter.toUpper().toLatin1()).value_or(Cell::Empty),
            letter.isLower() ? Look::Ghost : Look::Falling};
}

Preview Preview::of(const Rules& rules, Dealt dealt)
{
    return {dealt.type, rules.orientation(dealt.type, dealt.rotation).offsets};
}

Scene Scene::of(const Rules& rules, const Board& board)
{
    Scene scene;
    scene.shape = {
        .rows = rowsToShow(rules),
        .playRows = rules.visibleRows,
        .previewSlots = rules.dealing.previews,
        .hasHold = rules.allows(Action::Hold),
    };
    for (int y = 0; y < mostRows; ++y) {
        for (int x = 0; x < Board::width; ++x)
            scene.tiles[y][x].cell = board.at({x, y});
    }
    return scene;
}

Scene Scene::of(const Game& game, bool withGhost)
{
    const Rules& rules = game.rules();
    Scene scene = of(rules, game.board());
    for (int y = 0; game.isClearing() && y < mostRows; ++y) {
        if (game.board().rowMask(y) != Board::fullRow)
            continue;
        for (Tile& tile : scene.tiles[y])
            tile.look = Tile::Look::Lit;
    }
    if (const auto& piece = game.piece())
        scene.putPiece(rules, game.board(), *piece, withGhost && game.level() < rules.ghostBelowLevel);

    scene.waitingGarbage = game.garbage().waitingRows();
    scene.dueGarbage = game.garbage().dueRows(game.now());
    scene.inDanger = game.isInDanger();
    if (const auto held = game.heldPiece())
        scene.held = Preview::of(rules, {*held, 0});
    scene.holdSpent = !game.canHold();
    for (const Dealt dealt : game.previews())
        scene.previews.push_back(Preview::of(rules, dealt));
    return scene;
}

void Scene::put(Point p, Tile tile)
{
    if (isShown(p))
        tiles[p.y][p.x] = tile;
}

void Scene::putPiece(const Rules& rules, const Board& board, const Piece& piece, bool withGhost)
{
    if (withGhost) {
        for (const Point p : rules.cells(rules.landed(board, piece)))
            put(p, {cellOf(piece.type), Tile::Look::Ghost});
    }
    for (const Point p : rules.cells(piece))
        put(p, {cellOf(piece.type), Tile::Look::Falling});
}

void Scene::moveGhost(const Cells& cells, Cell colour)
{
    for (int y = 0; y < mostRows; ++y) {
        for (int x = 0; x < Board::width; ++x) {
            Tile& tile = tiles[y][x];
            if (tile.cell != Cell::Empty && tile.look != Tile::Look::Ghost)
                continue;
            const bool isGhost = std::ranges::find(cells, Point{x, y}) != cells.end();
            tile.cell = isGhost ? colour : Cell::Empty;
            tile.look = isGhost ? Tile::Look::Ghost : Tile().look;
        }
    }
}

void Scene::outline(const Cells& cells)
{
    for (const Point p : cells) {
        if (isShown(p))
            tiles[p.y][p.x].outlined = true;
    }
}

void Scene::crossOut(const Cells& cells, Cell colour)
{
    for (const Point p : cells) {
        if (!isShown(p))
            continue;
        Tile& tile = tiles[p.y][p.x];
        if (tile.cell == Cell::Empty)
            tile = {colour, Tile::Look::Ghost};
        tile.crossed = true;
    }
}

void Scene::mark(const Cells& cells, Tile::Mark mark)
{
    for (const Point p : cells) {
        if (isShown(p))
            tiles[p.y][p.x].mark = mark;
    }
}

void Scene::conceal()
{
    tiles = {};
    held.reset();
    previews.clear();
    inDanger = holdSuggested = false;
    waitingGarbage = dueGarbage = 0;
    caption.clear();
}

} // namespace fangkuai
