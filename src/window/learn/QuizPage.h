#pragma once

#include "window/learn/TrainingPage.h"

namespace fangkuai {

class Quiz;
class QuizPanel;

/// `QuizPage` shows the `Quiz`, in which the player retries their own mistakes.
class QuizPage : public TrainingPage {
    Q_OBJECT

public:
    explicit QuizPage(const Context& context, QWidget* parent = nullptr);

    [[nodiscard]] bool canPerform(PageCommand command) const override;

protected:
    void present() override;
    void redraw() override;
    void execute(PageCommand command) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followState();

    Quiz& quiz_;
    QuizPanel* panel_;
};

} // namespace fangkuai
