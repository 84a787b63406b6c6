#include "window/learn/ExercisePage.h"

#include "data/storage/Preferences.h"
#include "window/board/BoardWidget.h"
#include "window/kit/Appearance.h"
#include "window/kit/MatchView.h"
#include "window/kit/Prompts.h"
#include "window/kit/Zoom.h"
#include "window/learn/ExercisePanel.h"
#include "window/learn/ExerciseScene.h"
#include "window/learn/Shelves.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace fangkuai {

ExercisePage::ExercisePage(const Context& context, QWidget* parent)
    : StillPage(context, context.tutor.trainer().board(), parent),
      context_(context),
      trainer_(context.tutor.trainer()),
      panel_(new ExercisePanel(context, this))
{
    setPanel(*panel_);
    connect(panel_, &ExercisePanel::nextChosen, this, &ExercisePage::goOn);
    connect(panel_, &ExercisePanel::termsChosen, this, &ExercisePage::showTerms);
    connect(&trainer_, &Trainer::changed, this, &ExercisePage::redraw);
    connect(&trainer_, &Trainer::stateChanged, this, &ExercisePage::followState);
}

void ExercisePage::present()
{
    if (!trainer_.isActive())
        return;
    texts_ = SheetTexts::of(context_.tutor.sheet());
    if (isAside_) {
        texts_.shelf = Request::BackToReview;
        texts_.shelfName = tr("Review");
    }
    setAccessibleName(texts_.title);
    setAccessibleDescription(texts_.text);
    panel_->present(texts_);
    redraw();
}

void ExercisePage::redraw()
{
    if (!trainer_.isActive())
        return;
    view().ownBoard().setScene(ExerciseScene::of(context_.tutor, texts_, context_.preferences.options().ghost,
                                                 panel_->keyFor(Control::Restart)));
}

void ExercisePage::followState(Trainer::State state)
{
    followPlay();
    if (state == Trainer::State::Solved)
        view().ownBoard().addEffect(Effect::record(tr("WELL DONE", "on a seal: two short words at most")));
    if (state == Trainer::State::Failed || state == Trainer::State::Shown)
        view().clearEffects(); // A callout would cover the verdict.
}

void ExercisePage::obey(Control control)
{
    if (control == Control::Restart)
        trainer_.retry();
    else if (control == Control::Hint)
        trainer_.giveHint();
    else if (control == Control::Undo)
        trainer_.undo();
}

void ExercisePage::goBack()
{
    emit requested(texts_.shelf);
}

void ExercisePage::goOn()
{
    if (const std::optional<Assignment> following = context_.tutor.following())
        context_.tutor.begin(*following);
    else
        goBack();
}

void ExercisePage::showTerms()
{
    const Shelves::Sections sections = Shelves::glossary(texts_.terms);
    auto* dialog = new QDialog(this);
    auto* shelf = new Shelf(dialog);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(shelf);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setWindowTitle(sections.back().heading);
    dialog->resize(zoomed(this, 620), zoomed(this, 420));
    shelf->fill(sections, context_.appearance);
    openDialog(dialog);
    shelf->enter();
}

} // namespace fangkuai

#include "moc_ExercisePage.cpp"
