#pragma once

#include "data/storage/Changes.h"
#include "data/storage/ProgressText.h"
#include "support/Mistakes.h"

namespace fangkuai::test {

/// Returns the lines of \a count reminders, of which every other one is due. The queue of release 1.1 had no limit, so
/// they are written one by one, past today's.
inline Changes remindersAround(exercises::Day today, int count)
{
    CheckedFile::Lines lines;
    for (int index = 0; index < count; ++index) {
        coach::Problem problem = quadProblem();
        for (std::size_t digits = index; auto& piece : std::span(problem.queue).subspan(1)) {
            piece.type = allPieceTypes[digits % allPieceTypes.size()];
            digits /= allPieceTypes.size();
        }
        const std::chrono::days distance(1 + index % 20);
        PlayerProgress one;
        one.learning.reminders.add({.problem = problem,
                                    .loss = 1 + index % 500,
                                    .since = today - std::chrono::days(30),
                                    .due = index % 2 == 0 ? today - distance : today + distance,
                                    .tries = 1,
                                    .reason = coach::Reason::CoversHole});
        ProgressText::update(lines, {}, one);
    }
    return Changes::between({}, lines);
}

} // namespace fangkuai::test
