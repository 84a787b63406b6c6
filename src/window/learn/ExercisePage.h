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
    /// Sets whether the back button names a review, and not the exercise's shelf.
    void setFromReview(bool fromReview) { isFromReview_ = fromReview; }
    [[nodiscard]] bool canPerform(PageCommand command) const override;

protected:
    void present() override;
    void redraw() override;
    void execute(PageCommand command) override;

private:
    void followState(ExerciseRunner::State state);
    void goOn();

    Context context_;
    ExerciseRunner& exerciseRunner_;
    ExercisePanel* panel_;
    ExerciseTexts texts_;
    bool isFromReview_ = false;
};

} // namespace fangkuai
