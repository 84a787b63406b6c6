#pragma once

#include "ai/coach/Advice.h"
#include "ai/coach/Summary.h"

#include <QCoreApplication>

namespace fangkuai {

/// What the coach says.
class CoachTexts {
    Q_DECLARE_TR_FUNCTIONS(CoachTexts)

public:
    /// A few words for a list: "Covers a hole".
    static QString reason(coach::Reason reason);
    static QString severity(coach::Severity severity);
    /// A sentence on what the move did wrong.
    static QString fault(const coach::Explanation& explanation);
    /// A sentence on what to do with the piece instead of the \a played move, and one on what that brings.
    static QString advice(const coach::Advice& advice, const std::optional<coach::VariationStep>& played = {});
    /// What one piece of a line does, with the keys for a tuck or a spin on a line of their own.
    static QString step(const coach::VariationStep& step);
    /// Those keys alone, or nothing.
    static QString keys(const coach::VariationStep& step);
    /// A sentence on what to work on.
    static QString focus(coach::Reason reason);
    /// The id of the lesson that teaches it.
    static QString lessonFor(coach::Reason reason);

private:
    static QString missed(const coach::Explanation& explanation);
    static QString move(const coach::VariationStep& step);
    static QString payOff(const coach::Advice& advice);
    /// Empty unless the advised move makes a hole that the pay-off does not account for.
    static QString price(const coach::Advice& advice);
    static QString place(const Cells& cells);
    /// "a T-spin double"
    static QString feat(const Clear& clear);
    static QString later(int pieces);
    static QString by(int step);
    static QString joined(const QString& first, const QString& second);
};

} // namespace fangkuai
