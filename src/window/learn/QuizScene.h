#pragma once

#include "window/board/Scene.h"

#include <QCoreApplication>

namespace fangkuai {

class Quiz;

/// `QuizScene` builds the scene of the quiz's board: the question, the player's try, or a step of the answer.
class QuizScene {
    Q_DECLARE_TR_FUNCTIONS(QuizScene)

public:
    static Scene of(const Quiz& quiz, int step, bool withGhost);

private:
    static Scene ofAnswer(const Quiz& quiz, int step);
    static Scene ofPlay(const Quiz& quiz, bool withGhost);
};

} // namespace fangkuai
