#pragma once

#include "play/training/ExerciseRunner.h"
#include "window/learn/TrainingPage.h"

namespace fangkuai {

class ExercisePanel;

/// `ExercisePage` shows the current lesson, puzzle or opener of the `AssignmentRunner`.
class ExercisePage : public TrainingPage {
    Q_OBJECT

public:
    /// Where Back leads.
    enum class Origin : std::uint8_t { Shelf, Review, Insights };

    explicit ExercisePage(const Context& context, QWidget* parent = nullptr);

    /// Opens the glossary in a dialog, with the terms of this exercise first.
    void showTerms();
    void setOrigin(Origin origin) { origin_ = origin; }
    [[nodiscard]] bool canPerform(PageCommand command) const override;

protected:
    void present() override;
    void redraw() override;
    void execute(PageCommand command) override;

private:
    void followState(ExerciseRunner::State state);
    void celebrate();
    void goOn();
    void editOwnOpener();

    ExerciseRunner& exerciseRunner_;
    ExercisePanel* panel_;
    Origin origin_ = Origin::Shelf;
};

} // namespace fangkuai
