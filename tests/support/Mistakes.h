#pragma once

#include "ai/coach/Judge.h"
#include "ai/coach/Review.h"
#include "data/content/OpenerBook.h"
#include "support/TextGame.h"

namespace fangkuai::test {

/// Four rows wait for the I, in the rightmost column. Each \a level makes another problem of it.
inline coach::Problem quadProblem(int level = 1)
{
    return {.kind = GameKind::Marathon,
            .level = level,
            .board = boardFrom({"XXX.......", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."}),
            .queue = queueFrom("I O L J S Z O"),
            .seen = 6};
}

/// The I was laid flat across the well.
inline coach::Mistake blockedWell(int level = 1)
{
    const coach::Problem problem = quadProblem(level);
    const Cells cells{{{6, 4}, {7, 4}, {8, 4}, {9, 4}}};
    const Plan played = coach::planOn(problem, PieceType::I, cells, Spin::None).value();
    const coach::Ruling ruling =
        coach::judge(problem, played, coach::Proficiency::Stacker, content::openerIndex()).value();
    coach::Mistake mistake;
    static_cast<coach::Explanation&>(mistake) = ruling.fault.value();
    mistake.pieceNumber = 11;
    mistake.problem = problem;
    mistake.loss = ruling.loss;
    mistake.cost = {coach::Cost::Unit::RowsBlocked, 4};
    mistake.proficiency = coach::Proficiency::Stacker;
    mistake.isCertain = mistake.isClearCut = true;
    return mistake;
}

/// The keys that lay the I flat across the well, and those that make the quad.
inline const std::vector acrossTheWell{Action::Right, Action::Right, Action::Right, Action::Drop};
inline const std::vector intoTheWell{Action::Rotate, Action::Right, Action::Right,
                                     Action::Right,  Action::Right, Action::Drop};

} // namespace fangkuai::test
