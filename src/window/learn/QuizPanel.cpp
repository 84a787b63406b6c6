#include "window/learn/QuizPanel.h"

#include "data/storage/ProgressStore.h"
#include "ui_QuizPanel.h"
#include "window/kit/Zoom.h"
#include "window/learn/QuizTexts.h"

namespace fangkuai {

QuizPanel::QuizPanel(Quiz& quiz, const ProgressStore& progressStore, const Clock& clock, QWidget* parent)
    : TrainingPanel(quiz.board().input(), parent),
      quiz_(quiz),
      progressStore_(progressStore),
      clock_(clock),
      ui_(std::make_unique<Ui::QuizPanel>())
{
    ui_->setupUi(this);
    connect(ui_->variation, &QPushButton::clicked, &quiz, &Quiz::showVariation);
    connect(ui_->retry, &QPushButton::clicked, &quiz, &Quiz::retry);
    connect(ui_->dismiss, &QPushButton::clicked, &quiz, &Quiz::dismiss);
    connectControls(*ui_->keyPad);
    connect(ui_->back, &QPushButton::clicked, this, &QuizPanel::backChosen);
    connect(ui_->next, &QPushButton::clicked, this, [this] {
        if (quiz_.state() == Quiz::State::Done)
            emit backChosen();
        else
            quiz_.goOn();
    });
}

QuizPanel::~QuizPanel() = default;

VariationStepper& QuizPanel::stepper() const
{
    return *ui_->stepper;
}

void QuizPanel::present()
{
    using enum Quiz::State;
    const QString title = QuizTexts::title(quiz_.source());
    setAccessibleName(title);
    ui_->title->setText(title);
    ui_->heading->setText(QuizTexts::heading(quiz_));
    ui_->text->setText(QuizTexts::text(quiz_));
    ui_->schedule->setText(QuizTexts::schedule(quiz_, progressStore_.learning().reminders, clock_.today()));
    ui_->schedule->setHidden(ui_->schedule->text().isEmpty());
    ui_->stepper->setVisible(quiz_.state() == Explaining);

    readKeys();
    KeySet keys;
    for (const Action action : allActions) {
        if (action != Action::Hold || quiz_.question().problem.rules().allows(action))
            keys.toggle(action);
    }
    ui_->keyPad->offer(keys, {});
    ui_->keyPad->setVisible(quiz_.state() == Asking || quiz_.state() == Thinking);
    presentButtons();
}

void QuizPanel::presentButtons()
{
    const bool isDone = quiz_.state() == Quiz::State::Done;
    const bool isFromReview = quiz_.source() == Quiz::Source::Review;
    ui_->back->setText(QStringLiteral("‹ ")
                       + std::array{tr("Review"), tr("Learn"), tr("Insights")}[indexOf(quiz_.source())]);
    ui_->variation->setText(withKey(tr("See the line"), Control::Hint));
    ui_->variation->setEnabled(quiz_.offersVariation());
    ui_->retry->setText(withKey(tr("Try again"), Control::Restart));
    for (QPushButton* button : {ui_->variation, ui_->retry, ui_->dismiss})
        button->setHidden(isDone);

    if (isDone)
        ui_->next->setText(isFromReview ? tr("Back to the review") : tr("Back to the list"));
    else if (!quiz_.question().passedAtFirst)
        ui_->next->setText(tr("Skip"));
    else
        ui_->next->setText(quiz_.index() + 1 < quiz_.questions().size() ? tr("Next position") : tr("Finish"));
    for (QPushButton* button : {ui_->variation, ui_->retry, ui_->next})
        button->setDefault(button == leadingButton());
}

void QuizPanel::setLow(bool low)
{
    TrainingPanel::setLow(low);
    setGaps(*ui_->words, low ? 3 : 8);
    setGaps(*ui_->buttons, low ? 4 : 6);
    setRole(*ui_->heading, low ? "heading" : "title");
    setRole(*ui_->text, low ? "" : "lead");
}

QPushButton* QuizPanel::leadingButton() const
{
    using enum Quiz::State;
    switch (quiz_.state()) {
    case Passed:
    case Explaining:
    case Done:
        return ui_->next;
    case Failed:
    case OutOfReach:
        return quiz_.tried() ? ui_->retry : ui_->variation;
    default:
        return nullptr;
    }
}

QPushButton* QuizPanel::firstButton() const
{
    return ui_->variation->isEnabled() ? ui_->variation : ui_->retry;
}

QPushButton* QuizPanel::nextButton() const
{
    return ui_->next;
}

void QuizPanel::retranslate()
{
    ui_->retranslateUi(this);
}

} // namespace fangkuai

#include "moc_QuizPanel.cpp"
