#pragma once

#include "window/kit/Context.h"
#include "window/kit/Page.h"
#include "window/learn/SheetTexts.h"

namespace fangkuai {

class ExercisePanel;
class MatchView;

/// The tutor's exercise: its board, and a panel beside it. Game keys arrive here.
class ExercisePage : public Page {
    Q_OBJECT

public:
    /// For so long after an exercise has ended, a key is taken to have been meant for the piece.
    static constexpr Millis timeToNotice{500};

    explicit ExercisePage(const Context& context, QWidget* parent = nullptr);

    void enter() override;
    /// The glossary over the exercise, with its own terms first.
    void showTerms();

protected:
    void retranslate() override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void present();
    void redraw();
    void followState(Trainer::State state);
    void obey(Control control);
    void goOn();
    /// Returns whether it took the key.
    bool workButtons(const QKeyEvent& key);

    Context context_;
    Trainer& trainer_;
    MatchView* view_;
    ExercisePanel* panel_;
    SheetTexts texts_;
    Millis endedAt_{};
};

} // namespace fangkuai
