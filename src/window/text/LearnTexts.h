#pragma once

#include "ai/exercises/Attempt.h"
#include "ai/exercises/Puzzle.h"
#include "ai/moves/Keys.h"

#include <QCoreApplication>

namespace fangkuai {

struct LearningProgress;

/// What tasks, faults and puzzles are called.
class LearnTexts {
    Q_DECLARE_TR_FUNCTIONS(LearnTexts)

public:
    /// What is to be done now.
    static QString goal(const exercises::Attempt& attempt);
    /// Why \a attempt has failed.
    static QString failure(const exercises::Attempt& attempt);
    /// Which piece to play on \a field and what it is for, without its place.
    static QString idea(Field field, const Placement& placement);
    static QString keys(std::span<const KeyUse> keys, const Rules& rules = modernRules());

    static QString name(exercises::PuzzleKind kind);
    static QString description(exercises::PuzzleKind kind);
    static QString race();
    static QString rating(int points);
    /// The mean of the kinds that were tried, if any was.
    static std::optional<QString> rating(const LearningProgress& learning);
    static QString doneOf(qsizetype done, qsizetype all);

private:
    static QString fault(exercises::Fault fault);
    static QString task(const exercises::Task& task);
    static QString key(KeyUse key, const Rules& rules);
};

} // namespace fangkuai
