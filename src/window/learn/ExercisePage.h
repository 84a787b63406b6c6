#pragma once

#include "window/learn/SheetTexts.h"
#include "window/learn/StillPage.h"

namespace fangkuai {

class ExercisePanel;

/// The tutor's exercise.
class ExercisePage : public StillPage {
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
    void followState(Trainer::State state);
    void goOn();

    Context context_;
    Trainer& trainer_;
    ExercisePanel* panel_;
    SheetTexts texts_;
    bool isAside_ = false;
};

} // namespace fangkuai
