#pragma once

#include "window/kit/Context.h"
#include "window/learn/ExerciseTexts.h"
#include "window/learn/TrainingPanel.h"

#include <memory>

namespace fangkuai {

namespace Ui {
class ExercisePanel;
}

/// The words, keys and buttons beside an exercise.
class ExercisePanel : public TrainingPanel {
    Q_OBJECT

public:
    explicit ExercisePanel(const Context& context, QWidget* parent = nullptr);
    ~ExercisePanel() override;

    void present(const ExerciseTexts& texts);
    void setLow(bool low) override;
    [[nodiscard]] QPushButton* leadingButton() const override;

signals:
    void nextChosen();
    void termsChosen();

protected:
    void retranslate() override;
    [[nodiscard]] QPushButton* firstButton() const override;

private:
    void follow();
    void pointOutKey();
    void followButtons();
    void copySolution();
    [[nodiscard]] QString status() const;
    [[nodiscard]] QString idea() const;

    Context context_;
    std::unique_ptr<Ui::ExercisePanel> ui_;
    ExerciseTexts texts_;
};

} // namespace fangkuai
