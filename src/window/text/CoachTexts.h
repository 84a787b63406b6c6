#pragma once

#include "ai/coach/Advice.h"
#include "ai/coach/Summary.h"

#include <QCoreApplication>

namespace fangkuai {

/// Puts the coach's findings and advice into words.
class CoachTexts {
    Q_DECLARE_TR_FUNCTIONS(CoachTexts)

public:
    /// Returns a few words for a list, such as "Leaves a hole".
    static QString reason(coach::Reason reason) { return wordsFor(reason).name; }
    /// Does the same, but calls a slip a slip.
    static QString name(coach::Reason reason, bool isSlip);
    static QString severity(coach::Severity severity);
    /// Returns a sentence on what the move did wrong.
    static QString fault(const coach::Explanation& explanation);
    /// Returns a sentence on what to do instead of the \a played move, and one on what that gains.
    static QString advice(const coach::Advice& advice, const std::optional<coach::VariationStep>& played = {});
    /// Describes one move of a variation. The keys for a tuck or a spin follow on a line of their own.
    static QString step(const coach::VariationStep& step);
    /// Returns the keys for a tuck or a spin, or an empty string if \a step needs none.
    static QString keys(const coach::VariationStep& step);
    /// Returns a sentence on what to practise in order to avoid this kind of mistake.
    static QString focus(coach::Reason reason) { return wordsFor(reason).focus; }
    /// Puts two sentences together. The second may be empty.
    static QString joined(const QString& first, const QString& second);
    /// Returns the id of the lesson that teaches how to avoid this kind of mistake.
    static QString lessonFor(coach::Reason reason) { return wordsFor(reason).lesson; }

private:
    struct ReasonWords {
        QString name;
        QString lesson;
        QString focus;
    };

    static ReasonWords wordsFor(coach::Reason reason);
    static QString harm(const coach::Explanation& explanation);
    static QString missed(const coach::Explanation& explanation);
    static QString move(const coach::VariationStep& step);
    static QString payOff(const coach::Advice& advice);
    /// Returns a sentence on the holes that the advised move makes, unless the pay-off already accounts for them.
    static QString holeCost(const coach::Advice& advice);
    static QString place(const Cells& cells);
    /// Returns a phrase such as "a T-spin double".
    static QString clearName(const coach::VariationStep& step);
    static QString tSpinName(int rows);
    static QString later(int pieces);
    static QString within(int step);
};

} // namespace fangkuai
