#include "ai/moves/Trial.h"

namespace fangkuai::bot {

void Trial::step(KeySet keys)
{
    const FrameKeys seen = FrameKeys{flight_.heldKeys}.next(keys);
    const Surroundings around{*position_->rules, position_->board, flight_.level};
    flight_.heldKeys = keys;
    ++flight_.frame;
    if (seen.pressed != KeySet())
        flight_.nextPress = flight_.frame + flight_.hands.framesPerPress;

    const auto run = [&](auto& motion) {
        if (flight_.frame > flight_.entry) {
            isOver_ = motion.move(around, piece_, seen).locks;
        } else if (flight_.frame < flight_.entry) {
            motion.wait(seen, static_cast<int>(flight_.entry - flight_.frame));
        } else {
            const std::optional<Piece> entered = motion.enter(around, piece_.type, seen, false);
            piece_ = entered.value_or(piece_);
            isOver_ = !entered;
        }
    };
    std::visit(run, flight_.motion);
}

Position Trial::position() const
{
    Position position = *position_;
    position.flight = flight_;
    position.piece = piece_;
    return position;
}

} // namespace fangkuai::bot
