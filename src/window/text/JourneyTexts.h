#pragma once

#include "data/journey/Stage.h"

#include <QCoreApplication>

namespace fangkuai {

/// Says what a stage asks, and what the fisherman makes of a try at it.
class JourneyTexts {
    Q_DECLARE_TR_FUNCTIONS(JourneyTexts)

public:
    static QString number(const Stage& stage);
    /// Returns the number and the title.
    static QString title(const Stage& stage);
    static QString goal(const Setup& stage);
    static QString tip(const Stage& stage, StageChoice choice);
    /// Says how far a stage has come, such as "3 / 7".
    static QString progress(const Match& match);
    /// Says what one more star than \a stars takes, which must be one or two.
    static QString nextStar(StarMarks marks, int stars);
    /// Returns the fisherman's one sentence on a finished \a match of \a stage, which is among the \a failures if it
    /// was lost.
    static QString verdict(const Stage& stage, const Match& match, int failures, bool isHelpOffered);
    static QString stars(int count);
    static QString easierTry();
    static QString skip();

private:
    static QString task(const Setup& stage);
    static QString advice(const Stage& stage, const Match& match);
};

} // namespace fangkuai
