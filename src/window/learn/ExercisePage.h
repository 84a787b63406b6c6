#pragma once

#include "window/learn/ExerciseTexts.h"
#include "window/learn/TrainingPage.h"

namespace fangkuai {

class ExercisePanel;

/// The assignment runner's exercise.
class ExercisePage : public TrainingPage {
    Q_OBJECT

public:
    explicit ExercisePage(const Context& context, QWidget* parent = nullptr);

    /// The glossary over the exercise, with its own terms first.
    void showTerms();
    /// Whether the next exercises lead back to a review, and not to their shelf.
    void setAside(bool aside) { isAside_ = aside; }
    [[nodiscard]] bool isAside() const { return isAside_; }

protected:
    void present() override;
    void redraw() override;
    void obey(Control control) override;
    void goBack() override;

private:
    void followState(ExerciseRunner::State state);
    void goOn();

    Context context_;
    ExerciseRunner& exerciseRunner_;
    ExercisePanel* panel_;
    ExerciseTexts texts_;
    bool isAside_ = false;
};

} // namespace fangkuai
