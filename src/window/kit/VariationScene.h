#pragma once

#include "ai/coach/Advice.h"
#include "window/board/Scene.h"

#include <QCoreApplication>

namespace fangkuai {

/// Builds the scene for one step of a variation. The caller adds the subtitle, the figures and the caption.
class VariationScene {
    Q_DECLARE_TR_FUNCTIONS(VariationScene)

public:
    /// Shows the step's piece where it locks, and fades the stack except for the rows that the piece completes.
    static Scene of(const coach::Problem& problem, const coach::VariationStep& step);
    /// Shows \a step, and crosses out the move that was \a played from the same position.
    static Scene of(const coach::Problem& problem, const coach::VariationStep& step,
                    const coach::VariationStep& played);
    /// Shows step \a index of the advised variation. The first step also shows the played move, crossed out, and
    /// the shape that the next pieces finish.
    static Scene of(const coach::Problem& problem, const coach::Explanation& explanation, int index);
};

} // namespace fangkuai
