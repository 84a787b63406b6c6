#include "game/core/ConsoleMotion.h"

#include "game/core/Rules.h"

#include <algorithm>

namespace fangkuai {
namespace {

constexpr std::array<FromLevel<int>, 15> framesPerRow{{{0, 48},
                                                       {1, 43},
                                                       {2, 38},
                                                       {3, 33},
                                                       {4, 28},
                                                       {5, 23},
                                                       {6, 18},
                                                       {7, 13},
                                                       {8, 8},
                                                       {9, 6},
                                                       {10, 5},
                                                       {13, 4},
                                                       {16, 3},
                                                       {19, 2},
                                                       {29, 1}}};

bool hasDirection(KeySet keys)
{
    return keys.has(Action::Left) || keys.has(Action::Right);
}

} // namespace

std::optional<Piece> ConsoleMotion::enter(const MotionContext& context, PieceType type, FrameKeys /*keys*/,
                                          bool isFirst)
{
    constexpr int firstPieceHangs = 96;
    framesSinceFall_ = pushes_ = 0;
    framesToPush_.reset();
    framesToHang_ = isFirst ? firstPieceHangs : 0;
    return context.rules.spawned(type); // It may overlap the stack and still move out. Only a lock ends the game.
}

FrameMoves ConsoleMotion::move(const MotionContext& context, Piece& piece, FrameKeys keys)
{
    FrameMoves moves{.shifted = shift(context, piece, keys)};
    if (keys.pressed.has(Action::Rotate) || keys.pressed.has(Action::RotateBack)) {
        const Action way = keys.pressed.has(Action::Rotate) ? Action::Rotate : Action::RotateBack;
        moves.turned = context.rules.tryTurn(context.board, piece, way);
    }

    const bool pushes = softDrop(keys);
    ++framesSinceFall_;
    if (keys.pressed.has(Action::Down))
        framesToHang_ = 0;
    if (framesToHang_ > 0) {
        --framesToHang_;
    } else if (pushes || framesSinceFall_ >= framesPerRowAt(context.level)) {
        framesSinceFall_ = 0;
        moves.locks = !context.rules.tryMove(context.board, piece, oneDown);
    }
    return moves;
}

bool ConsoleMotion::shift(const MotionContext& context, Piece& piece, FrameKeys keys)
{
    constexpr int fullCharge = 16;
    constexpr int framesBetweenRepeats = 6;
    if (keys.held.has(Action::Down) || !hasDirection(keys.held))
        return false;
    if (hasDirection(keys.pressed))
        charge_ = 0;
    else if (++charge_ >= fullCharge)
        charge_ = fullCharge - framesBetweenRepeats;
    else
        return false;

    const bool shifted = context.rules.tryMove(context.board, piece, {keys.held.has(Action::Right) ? 1 : -1, 0});
    if (!shifted)
        charge_ = fullCharge;
    return shifted;
}

bool ConsoleMotion::softDrop(FrameKeys keys)
{
    constexpr int framesBetweenPushes = 2;
    if (!keys.held.has(Action::Down) || hasDirection(keys.held)) {
        framesToPush_.reset();
        pushes_ = 0;
    } else if (keys.pressed.has(Action::Down)) {
        framesToPush_ = framesBetweenPushes;
    } else if (framesToPush_ && --*framesToPush_ == 0) {
        framesToPush_ = framesBetweenPushes;
        ++pushes_;
        return true;
    }
    return false;
}

int ConsoleMotion::framesPerRowAt(int level)
{
    return atLevel<int>(framesPerRow, level);
}

AfterLock ConsoleMotion::after(FrameNumber lock, const Piece& piece, bool clears)
{
    const int delay = std::min(10 + 2 * ((piece.origin.y + 2) / 4), 18);
    if (!clears)
        return {lock, lock + delay};
    // A clear's animation steps on every fourth frame, counted from the start of the game.
    const FrameNumber beat = (lock + delay - 1) / 4 * 4;
    return {beat + 16, beat + 21};
}

} // namespace fangkuai
