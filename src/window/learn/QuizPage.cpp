#include "window/learn/QuizPage.h"

#include "data/storage/Preferences.h"
#include "play/training/Quiz.h"
#include "window/board/BoardWidget.h"
#include "window/kit/MatchView.h"
#include "window/kit/VariationStepper.h"
#include "window/learn/QuizPanel.h"
#include "window/learn/QuizScene.h"

#include <QKeyEvent>

namespace fangkuai {

QuizPage::QuizPage(const Context& context, QWidget* parent)
    : TrainingPage(context, context.quiz.board(), parent),
      quiz_(context.quiz),
      panel_(new QuizPanel(context.quiz, context.progressStore, context.clock, this))
{
    setPanel(*panel_);
    connect(&panel_->stepper(), &VariationStepper::indexChanged, this, &QuizPage::redraw);
    connect(&quiz_, &Quiz::stateChanged, this, &QuizPage::followState);
    connect(&quiz_, &Quiz::stateChanged, this, &Page::commandsChanged);
}

void QuizPage::present()
{
    if (!quiz_.isActive())
        return;
    panel_->present();
    setAccessibleName(panel_->accessibleName());
    redraw();
}

void QuizPage::redraw()
{
    if (quiz_.isActive())
        showScene(QuizScene::of(quiz_, panel_->stepper().index(), context().preferences.options().ghost));
}

void QuizPage::followState()
{
    using enum Quiz::State;
    followPlay();
    panel_->stepper().setVariation(quiz_.state() == Explaining ? quiz_.answer().advice.variation : coach::Variation());
    if (quiz_.state() == Passed)
        view().ownBoard().addEffect(Effect::verdict(tr("GOOD MOVE", "on a seal: two short words at most")));
    else if (quiz_.state() != Thinking)
        view().clearEffects();
    present();
}

bool QuizPage::canPerform(PageCommand command) const
{
    if (command == PageCommand::Hint)
        return quiz_.offersVariation();
    return (command == PageCommand::Restart || command == PageCommand::Undo) && quiz_.offersRetry();
}

void QuizPage::execute(PageCommand command)
{
    if (command == PageCommand::Hint)
        quiz_.showVariation();
    else
        quiz_.retry();
}

void QuizPage::keyPressEvent(QKeyEvent* event)
{
    const bool steps = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (steps && quiz_.state() == Quiz::State::Explaining)
        panel_->stepper().step(event->key() == Qt::Key_Left ? -1 : 1);
    else if (event->key() == Qt::Key_Delete && !event->isAutoRepeat())
        quiz_.dismiss();
    else
        TrainingPage::keyPressEvent(event);
}

} // namespace fangkuai

#include "moc_QuizPage.cpp"
