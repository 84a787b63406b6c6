#pragma once

#include "game/core/Event.h"
#include "game/core/Finesse.h"
#include "platform/input/Bindings.h"

#include <QCoreApplication>

namespace fangkuai {

/// Names controls, moves and clears.
class PlayTexts {
    Q_DECLARE_TR_FUNCTIONS(PlayTexts)

public:
    static QString control(Control control, const Rules& rules = modernRules());
    /// Returns the name for a full list of keys, with the word that experts look for in brackets.
    static QString controlInFull(Control control);
    static QString scheme(Scheme scheme);
    /// Without a \a piece, a mini may be that of any piece.
    static QString clear(int rows, Spin spin, std::optional<PieceType> piece = PieceType::T);
    /// Returns a line for each thing that is special about \a clear, the main one first. A plain single has none.
    static QStringList callout(const Lock& lock);
    /// Returns a line for each streak that is going on in \a chain.
    static QStringList streaks(const Chain& chain, const Rules& rules);
    static QString perfectClear();
    static QString backToBack();
    static QString combo(int clearsInARow);
    // English calls these three alike, but other languages have a word for each.
    static QString level(int level);
    static QString puzzleLevel(int level);
    /// Returns \a term with no-break characters, so that no line breaks within it.
    static QString unbreakable(const QString& term);
    /// Asks for \a keys to be held before a piece appears.
    static QString keysToHold(KeySet keys, const Rules& rules);
    static QString finesseKey(KeyUse key);
    static QString shorterInput(const std::vector<KeyUse>& keys);
};

} // namespace fangkuai
