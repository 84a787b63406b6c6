#include "window/learn/QuizPanel.h"

#include "data/storage/ProgressStore.h"
#include "ui_QuizPanel.h"
#include "window/kit/Zoom.h"
#include "window/learn/QuizTexts.h"

namespace fangkuai {

QuizPanel::QuizPanel(const Context& context, QWidget* parent)
    : TrainingPanel(context.quiz.board().input(), parent), context_(context), ui_(std::make_unique<Ui::QuizPanel>())
{
    ui_->setupUi(this);
    connect(ui_->line, &QPushButton::clicked, &context.quiz, &Quiz::showLine);
    connect(ui_->retry, &QPushButton::clicked, &context.quiz, &Quiz::retry);
    adopt(*ui_->keyPad);
    connect(ui_->back, &QPushButton::clicked, this, &QuizPanel::backChosen);
    connect(ui_->next, &QPushButton::clicked, this, &QuizPanel::goOn);
}

QuizPanel::~QuizPanel() = default;

VariationStepper& QuizPanel::stepper() const
{
    return *ui_->stepper;
}

void QuizPanel::present()
{
    using enum Quiz::State;
    const Quiz& quiz = context_.quiz;
    const QString title = QuizTexts::title(quiz.source());
    setAccessibleName(title);
    ui_->title->setText(title);
    ui_->heading->setText(QuizTexts::heading(quiz));
    ui_->text->setText(QuizTexts::text(quiz));
    ui_->schedule->setText(
        QuizTexts::schedule(quiz, context_.progressStore.learning().reminders, context_.clock.today()));
    ui_->schedule->setHidden(ui_->schedule->text().isEmpty());
    ui_->stepper->setVisible(quiz.state() == Explaining);

    readKeys();
    KeySet keys;
    for (const Action action : allActions) {
        if (action != Action::Hold || quiz.question().problem.rules().allows(action))
            keys.toggle(action);
    }
    ui_->keyPad->offer(keys, {});
    ui_->keyPad->setVisible(quiz.state() == Asking || quiz.state() == Thinking);
    presentButtons();
}

void QuizPanel::presentButtons()
{
    const Quiz& quiz = context_.quiz;
    const bool isDone = quiz.state() == Quiz::State::Done;
    const bool isFromReview = quiz.source() == Quiz::Source::Review;
    ui_->back->setText(QStringLiteral("‹ ") + (isFromReview ? tr("Review") : tr("Learn")));
    ui_->line->setText(withKey(tr("See the line"), Control::Hint));
    ui_->line->setEnabled(quiz.offersLine());
    ui_->retry->setText(withKey(tr("Try again"), Control::Restart));
    for (QPushButton* button : {ui_->line, ui_->retry})
        button->setHidden(isDone);

    if (isDone)
        ui_->next->setText(isFromReview ? tr("Back to the review") : tr("Back to the list"));
    else if (!quiz.question().passedAtFirst)
        ui_->next->setText(tr("Skip"));
    else
        ui_->next->setText(quiz.index() + 1 < quiz.questions().size() ? tr("Next position") : tr("Finish"));
    for (QPushButton* button : {ui_->line, ui_->retry, ui_->next})
        button->setDefault(button == leadingButton());
}

void QuizPanel::goOn()
{
    if (context_.quiz.state() == Quiz::State::Done)
        emit backChosen();
    else
        context_.quiz.goOn();
}

void QuizPanel::setLow(bool low)
{
    TrainingPanel::setLow(low);
    setGaps(*ui_->words, low ? 3 : 8);
    setGaps(*ui_->buttons, low ? 4 : 6);
    cast(*ui_->heading, low ? "heading" : "title");
    cast(*ui_->text, low ? "" : "lead");
}

QPushButton* QuizPanel::leadingButton() const
{
    using enum Quiz::State;
    const Quiz& quiz = context_.quiz;
    switch (quiz.state()) {
    case Passed:
    case Explaining:
    case Done:
        return ui_->next;
    case Failed:
    case OutOfReach:
        return quiz.tried() ? ui_->retry : ui_->line;
    default:
        return nullptr;
    }
}

QPushButton* QuizPanel::firstButton() const
{
    return ui_->line->isEnabled() ? ui_->line : ui_->retry;
}

void QuizPanel::retranslate()
{
    ui_->retranslateUi(this);
}

} // namespace fangkuai

#include "moc_QuizPanel.cpp"
