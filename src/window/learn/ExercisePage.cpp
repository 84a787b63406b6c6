#include "window/learn/ExercisePage.h"

#include "storage/Preferences.h"
#include "view/BoardWidget.h"
#include "window/kit/Appearance.h"
#include "window/kit/Arrows.h"
#include "window/kit/MatchView.h"
#include "window/kit/Prompts.h"
#include "window/kit/Zoom.h"
#include "window/learn/ExercisePanel.h"
#include "window/learn/ExerciseScene.h"
#include "window/learn/Shelves.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace fangkuai {

ExercisePage::ExercisePage(const Context& context, QWidget* parent)
    : Page(parent),
      context_(context),
      trainer_(context.tutor.trainer()),
      view_(new MatchView(context, this)),
      panel_(new ExercisePanel(context, this))
{
    setFocusPolicy(Qt::StrongFocus);
    auto* stage = new QHBoxLayout(this);
    setGaps(*stage, 0, {0, 0, 8, 0});
    stage->addStretch();
    stage->addWidget(view_, 1);
    stage->addWidget(panel_);
    stage->addStretch();

    connect(panel_, &ExercisePanel::used, this, qOverload<>(&QWidget::setFocus));
    connect(panel_, &ExercisePanel::backChosen, this, [this] { emit requested(texts_.shelf); });
    connect(panel_, &ExercisePanel::nextChosen, this, &ExercisePage::goOn);
    connect(panel_, &ExercisePanel::termsChosen, this, &ExercisePage::showTerms);

    const GameEngine* engine = &trainer_.engine();
    connect(engine, &GameEngine::advanced, this, &ExercisePage::redraw);
    connect(engine, &GameEngine::happened, view_,
            [this, engine](const Event& event) { view_->showEffects(engine->match(), event); });
    connect(engine, &GameEngine::started, view_, &MatchView::clearEffects);
    connect(engine, &GameEngine::rewound, view_, &MatchView::clearEffects);
    connect(&trainer_, &Trainer::changed, this, &ExercisePage::redraw);
    connect(&trainer_, &Trainer::stateChanged, this, &ExercisePage::followState);
    connect(&trainer_.input(), &TrainerInput::commanded, this, &ExercisePage::obey);
    connect(&trainer_.input(), &TrainerInput::keysChanged, this, &ExercisePage::present);
    connect(&context.appearance, &Appearance::changed, this, &ExercisePage::present, Qt::QueuedConnection);
}

void ExercisePage::enter()
{
    present();
    setFocus();
}

void ExercisePage::retranslate()
{
    present();
}

void ExercisePage::present()
{
    if (!trainer_.isActive())
        return;
    texts_ = SheetTexts::of(context_.tutor.sheet());
    setAccessibleName(texts_.title);
    setAccessibleDescription(texts_.text);
    panel_->present(texts_);
    redraw();
}

void ExercisePage::redraw()
{
    if (!trainer_.isActive())
        return;
    view_->ownBoard().setScene(ExerciseScene::of(context_.tutor, texts_, context_.preferences.options().ghost,
                                                 panel_->keyFor(Control::Restart)));
}

void ExercisePage::followState(Trainer::State state)
{
    endedAt_ = context_.clock.now();
    if (state == Trainer::State::Solved)
        view_->ownBoard().addEffect(Effect::record(tr("WELL DONE", "on a seal: two short words at most")));
    if (state == Trainer::State::Failed || state == Trainer::State::Shown)
        view_->clearEffects(); // A callout would cover the verdict.
    if (state == Trainer::State::Playing && panel_->isAncestorOf(focusWidget()))
        setFocus();
}

void ExercisePage::obey(Control control)
{
    if (control == Control::Restart)
        trainer_.retry();
    else if (control == Control::Hint)
        trainer_.giveHint();
    else if (control == Control::Undo)
        trainer_.undo();
    else if (control == Control::Pause) // Nothing falls, so all that it is needed for is to reach the buttons.
        panel_->takeKeyboard();
}

void ExercisePage::goOn()
{
    if (const std::optional<Assignment> following = context_.tutor.following())
        context_.tutor.begin(*following);
    else
        emit requested(texts_.shelf);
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

void ExercisePage::resizeEvent(QResizeEvent* event)
{
    const bool isLow = height() < 560;
    panel_->setLow(isLow);
    panel_->setFixedSize(zoomed(this, width() < 760 ? 270 : 310),
                         std::min(height() - 2 * zoomed(this, isLow ? 4 : 12), zoomed(this, 590)));
    view_->setMaximumWidth(height() * 19 / 20);
    Page::resizeEvent(event);
}

bool ExercisePage::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride
        && trainer_.input().router().claims(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::WindowDeactivate)
        trainer_.setAttended(event->type() == QEvent::WindowActivate);
    if (event->type() == QEvent::KeyboardLayoutChange || event->type() == QEvent::WindowActivate)
        present();
    // Before QWidget takes Tab to move the focus: it can be bound like any key.
    if (event->type() == QEvent::KeyPress && hasFocus()) {
        if (auto* key = static_cast<QKeyEvent*>(event); key->key() == Qt::Key_Tab && trainer_.input().route(*key))
            return true;
    }
    return Page::event(event);
}

void ExercisePage::keyPressEvent(QKeyEvent* event)
{
    if (workButtons(*event))
        return;
    if (trainer_.input().route(*event))
        QCoreApplication::sendPostedEvents(window(), QEvent::UpdateRequest); // The move is painted now.
    else
        Page::keyPressEvent(event);
}

bool ExercisePage::workButtons(const QKeyEvent& key)
{
    const bool isPlaying = trainer_.state() == Trainer::State::Playing;
    const bool confirms = isEnter(key) || key.key() == Qt::Key_Space;
    const bool escapes = key.key() == Qt::Key_Escape;
    if (!escapes && (isPlaying || !(confirms || isArrow(key))))
        return false;
    // The Esc of a gamepad is a button that turns the piece.
    const bool couldBePlay = !escapes || trainer_.input().scheme() == Scheme::Gamepad;
    if (key.isAutoRepeat() || (!isPlaying && couldBePlay && context_.clock.now() < endedAt_ + timeToNotice))
        return true;
    if (escapes && isPlaying && !hasFocus())
        setFocus();
    else if (escapes)
        emit requested(texts_.shelf);
    else if (confirms && panel_->leadingButton() != nullptr)
        panel_->leadingButton()->click();
    else
        panel_->takeKeyboard();
    return true;
}

void ExercisePage::keyReleaseEvent(QKeyEvent* event)
{
    if (!trainer_.input().route(*event))
        Page::keyReleaseEvent(event);
}

void ExercisePage::focusInEvent(QFocusEvent* event)
{
    trainer_.input().setFocused(true);
    Page::focusInEvent(event);
}

void ExercisePage::focusOutEvent(QFocusEvent* event)
{
    trainer_.input().setFocused(false);
    Page::focusOutEvent(event);
}

} // namespace fangkuai
