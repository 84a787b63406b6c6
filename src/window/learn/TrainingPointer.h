#pragma once

#include "window/kit/PiecePointer.h"

namespace fangkuai {

class TrainingBoard;

/// Lets the mouse play on a training board.
class TrainingPointer : public PiecePointer {
    Q_OBJECT

public:
    TrainingPointer(TrainingBoard& board, BoardWidget& widget);

signals:
    /// The player has clicked the field while no piece was in play.
    void clickedIdly();

protected:
    [[nodiscard]] const Game* gameInPlay() const override;
    void tap(Action action) override;
    void place(const Placement& placement) override;
    void noteClick(bool isOnField) override;

private:
    TrainingBoard& board_;
};

} // namespace fangkuai
