#pragma once

#include "ai/coach/Advice.h"
#include "window/board/Scene.h"

#include <QCoreApplication>

namespace fangkuai {

/// Puts one step of the coach's line into a scene. The subtitle, the figures and the caption are left to the caller.
class VariationScene {
    Q_DECLARE_TR_FUNCTIONS(VariationScene)

public:
    /// The step's piece in its place, on a stack that is faded but for the rows that the piece fills.
    static Scene of(const coach::Problem& problem, const coach::VariationStep& step);
    /// The same, with the move that was \a played from that position crossed out.
    static Scene of(const coach::Problem& problem, const coach::VariationStep& step,
                    const coach::VariationStep& played);
    /// Step \a index of the better line; the first has the worse move beside it.
    static Scene of(const coach::Problem& problem, const coach::Explanation& explanation, int index);
};

} // namespace fangkuai
