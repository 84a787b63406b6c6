#pragma once

#include "ai/coach/Cost.h"
#include "ai/coach/Defeat.h"
#include "ai/coach/Praise.h"

#include <QCoreApplication>

namespace fangkuai {

/// Puts into words what went well in a game, why it was lost, and what its mistakes cost.
class ReviewTexts {
    Q_DECLARE_TR_FUNCTIONS(ReviewTexts)

public:
    struct CostWords {
        /// A figure with its unit, such as "4 rows".
        QString brief;
        QString sentence;
    };

    static CostWords cost(coach::Cost cost);
    /// Returns a line for each thing.
    static QString praise(std::span<const coach::Praise> praise);
    /// Names the round if the game \a hasRounds.
    static QString defeat(const coach::Defeat& defeat, bool hasRounds);

private:
    static QString sentenceFor(coach::Praise praise);
    static QString cause(const coach::Defeat& defeat);
};

} // namespace fangkuai
