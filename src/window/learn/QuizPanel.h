#pragma once

#include "window/learn/TrainingPanel.h"

#include <memory>

namespace fangkuai {

namespace Ui {
class QuizPanel;
}
class Clock;
class ProgressStore;
class Quiz;
class VariationStepper;

/// `QuizPanel` holds the text, keys and buttons beside the quiz's board.
class QuizPanel : public TrainingPanel {
    Q_OBJECT

public:
    QuizPanel(Quiz& quiz, const ProgressStore& progressStore, const Clock& clock, QWidget* parent = nullptr);
    ~QuizPanel() override;

    void present();
    void setLow(bool low) override;
    [[nodiscard]] QPushButton* leadingButton() const override;
    [[nodiscard]] VariationStepper& stepper() const;

protected:
    void retranslate() override;
    [[nodiscard]] QPushButton* firstButton() const override;
    [[nodiscard]] QPushButton* nextButton() const override;

private:
    void presentButtons();

    Quiz& quiz_;
    const ProgressStore& progressStore_;
    const Clock& clock_;
    std::unique_ptr<Ui::QuizPanel> ui_;
};

} // namespace fangkuai
