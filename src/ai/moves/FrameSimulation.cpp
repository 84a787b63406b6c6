#include "ai/moves/FrameSimulation.h"

namespace fangkuai {

void FrameSimulation::step(KeySet keys)
{
    const FrameKeys seen = FrameKeys{frameState_.heldKeys}.next(keys);
    const MotionContext context{*position_->rules, position_->board, frameState_.level};
    frameState_.heldKeys = keys;
    ++frameState_.frame;
    if (seen.pressed != KeySet())
        frameState_.nextPress = frameState_.frame + frameState_.keySpeed.framesPerPress;

    const auto run = [&](auto& motion) {
        if (frameState_.frame > frameState_.entry) {
            isOver_ = motion.move(context, piece_, seen).locks;
        } else if (frameState_.frame < frameState_.entry) {
            motion.wait(seen, static_cast<int>(frameState_.entry - frameState_.frame));
        } else {
            const std::optional<Piece> entered = motion.enter(context, piece_.type, seen, false);
            piece_ = entered.value_or(piece_);
            isOver_ = !entered;
        }
    };
    std::visit(run, frameState_.motion);
}

Position FrameSimulation::position() const
{
    Position position = *position_;
    position.frameState = frameState_;
    position.piece = piece_;
    return position;
}

} // namespace fangkuai
