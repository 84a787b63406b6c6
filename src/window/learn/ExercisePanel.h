#pragma once

#include "window/learn/ExerciseTexts.h"
#include "window/learn/TrainingPanel.h"

#include <memory>

namespace fangkuai {

namespace Ui {
class ExercisePanel;
}
class Appearance;
class ProgressStore;

/// `ExercisePanel` holds the text, keys and buttons beside an exercise.
class ExercisePanel : public TrainingPanel {
    Q_OBJECT

public:
    ExercisePanel(AssignmentRunner& assignmentRunner, const ProgressStore& progressStore, const Appearance& appearance,
                  QWidget* parent = nullptr);
    ~ExercisePanel() override;

    void present(const ExerciseTexts& texts);
    [[nodiscard]] const ExerciseTexts& texts() const { return texts_; }
    void setLow(bool low) override;
    [[nodiscard]] QPushButton* leadingButton() const override;

signals:
    void nextChosen();
    void termsChosen();
    void renameChosen();
    /// The player wants the opener dealt anew, with its shape hidden or shown.
    void openerChosen(const fangkuai::assignments::Opener& opener);
    void lessonChosen(fangkuai::assignments::Lesson lesson);

protected:
    void retranslate() override;
    [[nodiscard]] QPushButton* firstButton() const override;
    [[nodiscard]] QPushButton* nextButton() const override;

private:
    [[nodiscard]] bool showsChapterEnd() const;
    void updateState();
    void pointOutKey();
    void updateButtons();
    void updateShape();
    void updateOpenerButtons();
    void toggleMemory();
    void saveClip();
    [[nodiscard]] QString goal() const;
    [[nodiscard]] QString status() const;
    [[nodiscard]] QString praise() const;
    [[nodiscard]] QString chapterText() const;
    [[nodiscard]] QString ratingText() const;
    [[nodiscard]] QString idea() const;
    [[nodiscard]] QString afterword() const;

    const AssignmentRunner& assignmentRunner_;
    ExerciseRunner& exerciseRunner_;
    const ProgressStore& progressStore_;
    const Appearance& appearance_;
    std::unique_ptr<Ui::ExercisePanel> ui_;
    ExerciseTexts texts_;
};

} // namespace fangkuai
