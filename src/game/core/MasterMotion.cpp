#include "game/core/MasterMotion.h"

#include "game/core/Rules.h"

#include <algorithm>

namespace fangkuai {
namespace {

constexpr int chargeToRepeat = 16;
constexpr int restingFramesToLock = 30;
constexpr int wholeRow = 256;

constexpr std::array<FromLevel<int>, 30> gravityPerFrame{
    {{0, 4},     {30, 6},     {35, 8},     {40, 10},    {50, 12},   {60, 16},
     {70, 32},   {80, 48},    {90, 64},    {100, 80},   {120, 96},  {140, 112},
     {160, 128}, {170, 144},  {200, 4},    {220, 32},   {230, 64},  {233, 96},
     {236, 128}, {239, 160},  {243, 192},  {247, 224},  {251, 256}, {300, 512},
     {330, 768}, {360, 1024}, {400, 1280}, {420, 1024}, {450, 768}, {500, 20 * wholeRow}}};

} // namespace

void MasterMotion::wait(FrameKeys keys, int framesToEntry)
{
    // The charge stands still in the frame in which a piece appears, and in the one before it.
    if (const int side = sideOf(keys); framesToEntry > 1)
        chargeToward(side);
}

std::optional<Piece> MasterMotion::enter(const MotionContext& context, PieceType type, FrameKeys keys, bool /*isFirst*/)
{
    wait(keys, 0);
    const int rotation = keys.held.has(Action::RotateBack) ? 3 : (keys.held.has(Action::Rotate) ? 1 : 0);
    Piece piece = context.rules.spawned(type, rotation);
    if (!context.rules.fits(context.board, piece))
        piece = context.rules.spawned(type);
    if (!context.rules.fits(context.board, piece))
        return std::nullopt;
    fallOwed_ = restingFrames_ = softDropFrames_ = 0;
    fall(context, piece, false);
    return piece;
}

FrameMoves MasterMotion::move(const MotionContext& context, Piece& piece, FrameKeys keys)
{
    FrameMoves moves;
    if (keys.pressed.has(Action::RotateBack) || keys.pressed.has(Action::Rotate)) {
        const Action way = keys.pressed.has(Action::RotateBack) ? Action::RotateBack : Action::Rotate;
        moves.turned = context.rules.tryTurn(context.board, piece, way);
    }

    const int side = sideOf(keys);
    chargeToward(side);
    if (side != 0 && (charge_ == 1 || charge_ == chargeToRepeat))
        moves.shifted = context.rules.tryMove(context.board, piece, {side, 0});

    const bool softDrops = side == 0 && keys.held.has(Action::Down);
    if (fall(context, piece, softDrops))
        moves.locks = ++restingFrames_ == restingFramesToLock || softDrops;
    return moves;
}

int MasterMotion::sideOf(FrameKeys keys)
{
    const auto lean = [](KeySet set) { return (set.has(Action::Right) ? 1 : 0) - (set.has(Action::Left) ? 1 : 0); };
    if (keys.pressed.has(Action::Left) || keys.pressed.has(Action::Right))
        lastPressedSide_ = lean(keys.pressed);
    return keys.held.has(Action::Left) && keys.held.has(Action::Right) ? lastPressedSide_ : lean(keys.held);
}

void MasterMotion::chargeToward(int side)
{
    charge_ = side == chargedSide_ ? std::min(charge_ + 1, chargeToRepeat) : 1;
    chargedSide_ = side;
}

bool MasterMotion::fall(const MotionContext& context, Piece& piece, bool softDrops)
{
    fallOwed_ += std::max(atLevel<int>(gravityPerFrame, context.level), softDrops ? wholeRow : 0);
    softDropFrames_ += softDrops ? 1 : 0;
    while (context.rules.fits(context.board, piece.moved(oneDown))) {
        if (fallOwed_ < wholeRow)
            return false;
        piece = piece.moved(oneDown);
        fallOwed_ -= wholeRow;
        restingFrames_ = 0;
    }
    fallOwed_ = 0;
    return true;
}

AfterLock MasterMotion::after(FrameNumber lock, const Piece& /*piece*/, bool clears)
{
    return clears ? AfterLock{lock + 44, lock + 71} : AfterLock{lock, lock + 30};
}

} // namespace fangkuai
