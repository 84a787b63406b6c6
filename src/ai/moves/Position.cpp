#include "ai/moves/Position.h"

#include <algorithm>

namespace fangkuai {
namespace {

int reactionRowsIn(const Game& game)
{
    constexpr Millis reactionTime{60};
    return std::min(static_cast<int>(reactionTime / game.rowTime()), game.rules().visibleRows);
}

Position positionInFrames(const Game& game, const FrameStepper& frames, KeySpeed keySpeed)
{
    KeySet stillHeld;
    for (const Action action : allActions) {
        if (frames.heldKeys().has(action) && game.isHeld(action))
            stillHeld.toggle(action);
    }
    Position position{
        .rules = game.rules().set,
        .board = game.board(),
        .previews = {game.previews().begin(), game.previews().end()},
        .frameState =
            FrameState{
                .motion = frames.motion(),
                .level = game.piece() ? game.level() : game.levelAtEntry(),
                .startLevel = game.startLevel(),
                .lines = game.tally().lines,
                .frame = frames.frame(),
                .entry = frames.frame() + frames.framesToEntry(),
                .heldKeys = stillHeld,
                .keySpeed = keySpeed,
                .nextPress = frames.frame() + keySpeed.reactionFrames,
            },
    };
    if (game.piece()) {
        position.piece = *game.piece();
    } else {
        position.board.removeFullRows();
        position.piece = game.rules().spawned(position.previews.front().type);
        position.previews.erase(position.previews.begin());
        if (keySpeed.isPractised)
            position.frameState->nextPress = position.frameState->entry + 1;
    }
    return position;
}

} // namespace

bool Position::existsIn(const Game& game)
{
    return game.frames() != nullptr ? !game.isOver() : game.piece().has_value();
}

std::optional<Position> Position::of(const Game& game, KeySpeed keySpeed)
{
    if (!existsIn(game))
        return std::nullopt;
    if (const FrameStepper* frames = game.frames())
        return positionInFrames(game, *frames, keySpeed);
    return Position{
        .rules = game.rules().set,
        .board = game.board(),
        .piece = *game.piece(),
        .lockCount = game.continuous()->lockCount(),
        .heldPiece = game.heldPiece(),
        .canHold = game.canHold(),
        .previews = {game.previews().begin(), game.previews().end()},
        .chain = game.chain(),
        .waitingGarbage = game.garbage().waitingRows(),
        .reactionRows = reactionRowsIn(game),
    };
}

std::optional<PieceType> Position::pieceAfterHold() const
{
    if (!canHold)
        return std::nullopt;
    return heldPiece || previews.empty() ? heldPiece : previews.front().type;
}

FallSpeed Position::fallSpeed() const
{
    // In Modern, the speed is medium from level 11 and fast from level 14.
    constexpr int manyRows = 5;
    if (reactionRows == 0)
        return FallSpeed::Slow;
    return reactionRows < manyRows ? FallSpeed::Medium : FallSpeed::Fast;
}

} // namespace fangkuai
