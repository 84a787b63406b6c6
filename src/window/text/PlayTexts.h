#pragma once

#include "game/core/Event.h"
#include "game/core/Finesse.h"
#include "platform/input/Bindings.h"

#include <QCoreApplication>

namespace fangkuai {

/// What moves, clears and mistakes are called.
class PlayTexts {
    Q_DECLARE_TR_FUNCTIONS(PlayTexts)

public:
    static QString control(Control control, const Rules& rules = modernRules());
    static QString scheme(Scheme scheme);
    static QString clear(int rows, Spin spin);
    /// A line for each thing that is special about \a clear, the main one first; none for a plain one.
    static QStringList callout(const Clear& clear);
    /// A line for each run that \a chain is on.
    static QStringList streaks(const Chain& chain);
    static QString perfectClear();
    static QString backToBack();
    static QString combo(int clearsInARow);
    static QString level(int level);
    /// So that no line breaks within \a term.
    static QString unbreakable(const QString& term);
    /// Asks for \a keys to be held before a piece appears.
    static QString keysToHold(KeySet keys, const Rules& rules);
    static QString stroke(Stroke stroke);
    static QString shorterInput(const std::vector<Stroke>& strokes);
};

} // namespace fangkuai
