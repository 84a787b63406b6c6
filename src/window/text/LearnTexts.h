#pragma once

#include "ai/exercises/Attempt.h"
#include "ai/exercises/Puzzle.h"
#include "ai/moves/KeySequence.h"

#include <QCoreApplication>

namespace fangkuai {

struct LearningProgress;

/// Names the tasks, faults and puzzles of the exercises.
class LearnTexts {
    Q_DECLARE_TR_FUNCTIONS(LearnTexts)

public:
    /// Says what the player has to do next.
    static QString goal(const exercises::Attempt& attempt);
    static QString failure(const exercises::Attempt& attempt);
    /// Hints at which piece to play on \a field and what for, without giving away its place.
    static QString idea(Field field, const Placement& placement);
    static QString keys(std::span<const KeyUse> keys, const Rules& rules = modernRules());

    static QString name(exercises::PuzzleKind kind);
    static QString description(exercises::PuzzleKind kind);
    static QString race();
    static QString rating(int points);
    /// Returns the mean rating over the kinds of puzzle that were tried, or none if no kind was.
    static std::optional<QString> rating(const LearningProgress& learning);
    static QString doneOf(qsizetype done, qsizetype all);

private:
    static QString fault(exercises::Fault fault);
    static QString task(const exercises::Task& task);
    static QString key(KeyUse key, const Rules& rules);
};

} // namespace fangkuai
