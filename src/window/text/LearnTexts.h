#pragma once

#include "ai/exercises/Attempt.h"
#include "ai/moves/Keys.h"
#include "ai/exercises/Puzzle.h"

#include <QCoreApplication>

namespace fangkuai {

struct Studies;

/// What tasks, faults and puzzles are called.
class LearnTexts {
    Q_DECLARE_TR_FUNCTIONS(LearnTexts)

public:
    /// What is to be done now.
    static QString goal(const learn::Attempt& attempt);
    /// Why \a attempt has failed.
    static QString failure(const learn::Attempt& attempt);
    /// Which piece to play on \a field and what it is for, without its place.
    static QString idea(bot::Field field, const bot::Placement& placement);
    static QString keys(std::span<const learn::KeyUse> keys, const Rules& rules = modernRules());

    static QString name(learn::PuzzleKind kind);
    static QString description(learn::PuzzleKind kind);
    static QString race();
    static QString rating(int points);
    /// The mean of the kinds that were tried, if any was.
    static std::optional<QString> rating(const Studies& studies);
    static QString doneOf(qsizetype done, qsizetype all);

private:
    static QString fault(learn::Fault fault);
    static QString task(const learn::Task& task);
    static QString key(learn::KeyUse key, const Rules& rules);
};

} // namespace fangkuai
