#pragma once

#include "window/board/Scene.h"
#include "window/learn/SheetTexts.h"

namespace fangkuai {

/// Puts the trainer's board into a scene, with its outlines, its hints and its verdict.
class ExerciseScene {
    Q_DECLARE_TR_FUNCTIONS(ExerciseScene)

public:
    /// \a retryKey is what is printed on it, and empty if there is none.
    static Scene of(const Tutor& tutor, const SheetTexts& texts, bool withGhost, const QString& retryKey);

private:
    static void addOutlines(Scene& scene, const Tutor& tutor);
    static void addHint(Scene& scene, const Tutor& tutor);
    static QList<Figure> figures(const Tutor& tutor);
};

} // namespace fangkuai
