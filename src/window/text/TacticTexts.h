#pragma once

#include "ai/exercises/PuzzleTheme.h"

#include <QCoreApplication>

namespace fangkuai {

/// Puts the ideas of puzzles into a player's words.
class TacticTexts {
    Q_DECLARE_TR_FUNCTIONS(TacticTexts)

public:
    /// Says what to look for in order to finish \a task. It may name a piece, but never its place.
    static QString hint(exercises::Idea idea, const exercises::Task& task);
    static QString name(const exercises::PuzzleTheme& theme);
    /// Names the \a idea of a solved puzzle. Returns an empty string for one that is too plain to be a theme.
    static QString afterword(exercises::Idea idea);
};

} // namespace fangkuai
