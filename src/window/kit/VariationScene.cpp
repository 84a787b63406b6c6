#include "window/kit/VariationScene.h"

#include "window/text/GameTexts.h"
#include "window/text/PlayTexts.h"

#include <algorithm>

namespace fangkuai {

Scene VariationScene::of(const coach::Problem& problem, const coach::VariationStep& step)
{
    const Rules& rules = problem.rules();
    const Piece& piece = step.plan.placement.piece;
    Scene scene = Scene::of(rules, step.board);
    for (const Point p : rules.cells(piece))
        scene.put(p, {.cell = cellOf(piece.type), .look = Tile::Look::Falling, .outlined = true});
    for (auto& row : scene.tiles) {
        const bool isFull = std::ranges::count(row, Cell::Empty, &Tile::cell) == 0;
        for (Tile& tile : row) {
            if (!isFull && tile.cell != Cell::Empty && !tile.outlined)
                tile.look = Tile::Look::Faded;
        }
    }

    scene.title = GameTexts::name(problem.kind);
    scene.holdLabel = PlayTexts::control(Control::Hold);
    scene.nextLabel = tr("Next");
    if (step.heldPiece)
        scene.held = Preview::of(rules, {*step.heldPiece, 0});
    scene.holdSuggested = step.plan.useHold;
    for (const Dealt dealt : step.previews) {
        if (std::ssize(scene.previews) < scene.shape.previewSlots)
            scene.previews.push_back(Preview::of(rules, dealt));
    }
    if (step.board == problem.board)
        scene.waitingGarbage = scene.dueGarbage = problem.waitingGarbage;
    return scene;
}

Scene VariationScene::of(const coach::Problem& problem, const coach::VariationStep& step,
                         const coach::VariationStep& played)
{
    Scene scene = of(problem, step);
    const Piece& piece = played.plan.placement.piece;
    scene.crossOut(problem.rules().cells(piece), cellOf(piece.type));
    return scene;
}

Scene VariationScene::of(const coach::Problem& problem, const coach::Explanation& explanation, int index)
{
    const coach::VariationStep& step = explanation.advice.variation.at(index);
    if (index > 0)
        return of(problem, step);
    Scene scene = of(problem, step);
    for (const auto& [type, cells] : explanation.advice.finishedShape()) {
        for (const Point cell : cells)
            scene.put(cell, {cellOf(type), Tile::Look::Ghost});
    }
    scene.crossOut(explanation.played.cells(), cellOf(explanation.played.type()));
    return scene;
}

} // namespace fangkuai
