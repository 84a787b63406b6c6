#pragma once

#include "window/kit/PiecePointer.h"

namespace fangkuai {

class Session;

/// Lets the mouse play the viewpoint's board in a stage of the journey. Games that are ranked take only keys.
class StagePointer : public PiecePointer {
    Q_OBJECT

public:
    StagePointer(Session& session, BoardWidget& widget);

protected:
    [[nodiscard]] const Game* gameInPlay() const override;
    void tap(Action action) override;
    void place(const Placement& placement) override;

private:
    Session& session_;
    /// Whether the moves that the engine reports now are the mouse's own.
    bool isMoving_ = false;
};

} // namespace fangkuai
