#include "window/learn/ExercisePage.h"

#include "data/storage/Preferences.h"
#include "data/storage/ProgressStore.h"
#include "window/board/BoardWidget.h"
#include "window/kit/Appearance.h"
#include "window/kit/MatchView.h"
#include "window/kit/PetalShower.h"
#include "window/kit/Prompts.h"
#include "window/kit/Zoom.h"
#include "window/learn/ExercisePanel.h"
#include "window/learn/ExerciseScene.h"
#include "window/learn/OwnOpenerDialog.h"
#include "window/learn/Shelves.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace fangkuai {

ExercisePage::ExercisePage(const Context& context, QWidget* parent)
    : TrainingPage(context, context.assignmentRunner.exerciseRunner().board(), parent),
      exerciseRunner_(context.assignmentRunner.exerciseRunner()),
      panel_(new ExercisePanel(context.assignmentRunner, context.progressStore, context.appearance, this))
{
    setPanel(*panel_);
    connect(panel_, &ExercisePanel::nextChosen, this, &ExercisePage::goOn);
    connect(panel_, &ExercisePanel::lessonChosen, this, [this](assignments::Lesson lesson) {
        AssignmentRunner& runner = this->context().assignmentRunner;
        runner.begin(lesson, runner.current().assignment);
    });
    connect(panel_, &ExercisePanel::openerChosen, this,
            [this](const assignments::Opener& opener) { this->context().assignmentRunner.begin(opener); });
    connect(panel_, &ExercisePanel::renameChosen, this, &ExercisePage::editOwnOpener);
    connect(panel_, &ExercisePanel::termsChosen, this, &ExercisePage::showTerms);
    connect(&exerciseRunner_, &ExerciseRunner::changed, this, &ExercisePage::redraw);
    connect(&exerciseRunner_, &ExerciseRunner::changed, this, &Page::commandsChanged);
    connect(&exerciseRunner_, &ExerciseRunner::stateChanged, this, &ExercisePage::followState);
}

void ExercisePage::present()
{
    if (!exerciseRunner_.isActive())
        return;
    ExerciseTexts texts = ExerciseTexts::of(context().assignmentRunner.current());
    if (origin_ != Origin::Shelf)
        texts.shelfName = origin_ == Origin::Review ? tr("Review") : tr("Insights");
    setScenery(ExerciseScene::sceneryOf(context().assignmentRunner.current().assignment));
    setAccessibleName(texts.title);
    setAccessibleDescription(texts.text);
    panel_->present(texts);
    redraw();
}

void ExercisePage::redraw()
{
    if (!exerciseRunner_.isActive())
        return;
    showScene(ExerciseScene::of(context().assignmentRunner, panel_->texts(), context().preferences.options(),
                                panel_->keyFor(Control::Restart)));
}

void ExercisePage::followState(ExerciseRunner::State state)
{
    followPlay();
    if (state == ExerciseRunner::State::Solved)
        celebrate();
    if (state == ExerciseRunner::State::Failed || state == ExerciseRunner::State::Shown)
        view().clearEffects(); // A callout would cover the verdict.
}

void ExercisePage::celebrate()
{
    const bool endsChapter = context().assignmentRunner.hasEndedChapter();
    view().ownBoard().addEffect(Effect::verdict(endsChapter ? tr("CHAPTER DONE", "on a seal: two short words at most")
                                                            : tr("WELL DONE", "on a seal: two short words at most")));
    if (endsChapter && !context().preferences.options().reducedMotion) {
        auto* petals = new PetalShower(context().appearance.theme(), this);
        petals->stackUnder(panel_);
        connect(&exerciseRunner_.engine(), &GameEngine::started, petals, &QObject::deleteLater);
    }
}

bool ExercisePage::canPerform(PageCommand command) const
{
    return (command == PageCommand::Restart && exerciseRunner_.isActive())
        || (command == PageCommand::Hint && exerciseRunner_.offersHint())
        || (command == PageCommand::Undo && exerciseRunner_.offersUndo());
}

void ExercisePage::execute(PageCommand command)
{
    if (command == PageCommand::Restart)
        exerciseRunner_.retry();
    else if (command == PageCommand::Hint)
        exerciseRunner_.giveHint();
    else
        exerciseRunner_.undo();
}

void ExercisePage::goOn()
{
    if (context().assignmentRunner.following())
        context().assignmentRunner.goOn();
    else
        emit backRequested();
}

void ExercisePage::editOwnOpener()
{
    const QString name = context().assignmentRunner.current().openers.front().name.shown();
    const OwnOpenerDialog* dialog =
        OwnOpenerDialog::edit(name, context().progressStore, context().appearance.theme(), this);
    if (dialog == nullptr)
        return;
    connect(dialog, &OwnOpenerDialog::kept, this, [this](const QString& newName) {
        context().assignmentRunner.begin(assignments::Opener{OwnOpener::idFor(newName)});
    });
    connect(dialog, &OwnOpenerDialog::deleteChosen, this, [this, name] {
        ask(this, tr("Delete \"%1\"?").arg(name), tr("Your progress in this opener goes with it."), tr("Delete"),
            [this, name] {
                context().progressStore.change([name](LearningProgress& learning) { learning.removeOpener(name); });
                emit backRequested();
            });
    });
}

void ExercisePage::showTerms()
{
    const Shelves::Sections sections = Shelves::glossary(panel_->texts().terms);
    auto* dialog = new QDialog(this);
    auto* shelf = new Shelf(dialog);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(shelf);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setWindowTitle(sections.back().heading);
    dialog->resize(zoomed(this, 620), zoomed(this, 420));
    shelf->fill(sections, context().appearance);
    openDialog(dialog);
    shelf->enter();
}

} // namespace fangkuai

#include "moc_ExercisePage.cpp"
