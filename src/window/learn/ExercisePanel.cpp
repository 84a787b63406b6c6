#include "window/learn/ExercisePanel.h"

#include "data/formats/Fumen.h"
#include "data/storage/ProgressStore.h"
#include "ui_ExercisePanel.h"
#include "window/kit/Appearance.h"
#include "window/kit/Prompts.h"
#include "window/kit/Zoom.h"
#include "window/text/LearnTexts.h"
#include "window/text/PlayTexts.h"

#include <QShortcut>

namespace fangkuai {

ExercisePanel::ExercisePanel(const Context& context, QWidget* parent)
    : TrainingPanel(context.assignmentRunner.exerciseRunner().board().input(), parent),
      context_(context),
      ui_(std::make_unique<Ui::ExercisePanel>())
{
    ui_->setupUi(this);
    ExerciseRunner* exerciseRunner = &context.assignmentRunner.exerciseRunner();
    connect(ui_->hint, &QPushButton::clicked, exerciseRunner, &ExerciseRunner::giveHint);
    connect(ui_->showMe, &QPushButton::clicked, exerciseRunner, &ExerciseRunner::show);
    connect(ui_->undo, &QPushButton::clicked, exerciseRunner, &ExerciseRunner::undo);
    connect(ui_->retry, &QPushButton::clicked, exerciseRunner, &ExerciseRunner::retry);
    connect(ui_->copy, &QPushButton::clicked, this, &ExercisePanel::copySolution);
    connect(new QShortcut(QKeySequence::Copy, this), &QShortcut::activated, ui_->copy, &QPushButton::click);
    adopt(*ui_->keyPad);
    connect(ui_->back, &QPushButton::clicked, this, &ExercisePanel::backChosen);
    connect(ui_->next, &QPushButton::clicked, this, &ExercisePanel::nextChosen);
    connect(ui_->terms, &QPushButton::clicked, this, &ExercisePanel::termsChosen);
    connect(exerciseRunner, &ExerciseRunner::changed, this, &ExercisePanel::follow);
    connect(&exerciseRunner->engine(), &GameEngine::advanced, this, &ExercisePanel::pointOutKey);
}

ExercisePanel::~ExercisePanel() = default;

void ExercisePanel::present(const ExerciseTexts& texts)
{
    texts_ = texts;
    readKeys();
    ui_->keyPad->offer(texts.keysMet, texts.keysTaught);
    ui_->back->setText(QStringLiteral("‹ ") + texts.shelfName);
    ui_->title->setText(texts.title);
    follow();
}

void ExercisePanel::setLow(bool low)
{
    TrainingPanel::setLow(low);
    setGaps(*ui_->words, low ? 3 : 8);
    setGaps(*ui_->buttons, low ? 4 : 6);
    cast(*ui_->title, low ? "heading" : "title");
    for (QLabel* label : {ui_->text, ui_->status})
        cast(*label, low ? "" : "lead");
}

void ExercisePanel::follow()
{
    const AssignmentRunner& assignmentRunner = context_.assignmentRunner;
    const ExerciseRunner& exerciseRunner = assignmentRunner.exerciseRunner();
    if (!exerciseRunner.isActive())
        return;
    const exercises::Attempt& attempt = exerciseRunner.attempt();
    const bool isSolved = exerciseRunner.state() == ExerciseRunner::State::Solved;
    const bool hasStars = isSolved && std::holds_alternative<assignments::Lesson>(assignmentRunner.sheet().assignment);
    ui_->goal->setText(isSolved ? tr("Well done!") : LearnTexts::goal(attempt));
    ui_->text->setText(texts_.text);
    ui_->stars->setEarned(assignmentRunner.stars());
    ui_->stars->setVisible(hasStars);
    ui_->status->setText(status());
    ui_->status->setHidden(ui_->status->text().isEmpty());
    const bool isHinting =
        exerciseRunner.state() == ExerciseRunner::State::Playing && exerciseRunner.hint() != ExerciseRunner::Hint::None;
    ui_->status->setForegroundRole(isHinting ? QPalette::Highlight : QPalette::WindowText);
    ui_->text->setHidden(isSolved);

    // The outlines on the board fade, so the shape that these bags build is drawn here.
    const Board& board = exerciseRunner.engine().match().game().board();
    QStringList shape;
    if (const std::vector outlines = attempt.openOutlines(); assignmentRunner.sheet().drill && !outlines.empty())
        shape = ShapeView::drawing(board, outlines).join(' ').toUpper().split(' ');
    if (exerciseRunner.state() != ExerciseRunner::State::Failed) // It goes on showing what was meant.
        ui_->shape->setShape(shape, context_.appearance.theme());
    pointOutKey();
    followButtons();
    QMetaObject::invokeMethod(
        this,
        [this] { ui_->scrollArea->ensureWidgetVisible(ui_->status->isHidden() ? ui_->title : ui_->status, 0, 0); },
        Qt::QueuedConnection);
}

void ExercisePanel::pointOutKey()
{
    // While the keys are new, and the place is outlined anyway, they light up without being asked for.
    const ExerciseRunner& exerciseRunner = context_.assignmentRunner.exerciseRunner();
    const bool leads =
        exerciseRunner.isActive() && texts_.keysMet != KeySet() && !exerciseRunner.attempt().openOutlines().empty();
    ui_->keyPad->pointOut(exerciseRunner.keyToPointOut(leads));
}

void ExercisePanel::followButtons()
{
    const AssignmentRunner& assignmentRunner = context_.assignmentRunner;
    const ExerciseRunner& exerciseRunner = assignmentRunner.exerciseRunner();
    const bool isSolved = exerciseRunner.state() == ExerciseRunner::State::Solved;
    const std::array hints{PlayTexts::control(Control::Hint), tr("Where?"), tr("Which keys?"), tr("Which keys?")};
    ui_->hint->setText(withKey(hints[indexOf(exerciseRunner.hint())], Control::Hint));
    ui_->hint->setEnabled(exerciseRunner.offersHint());
    ui_->undo->setText(withKey(PlayTexts::control(Control::Undo), Control::Undo));
    ui_->undo->setEnabled(exerciseRunner.offersUndo());
    ui_->retry->setText(withKey(tr("Try again"), Control::Restart));
    const QString onward = isSolved ? texts_.next : texts_.skip;
    ui_->next->setText(assignmentRunner.following() ? onward : tr("Back to the list"));
    // It would give the answer away.
    ui_->copy->setEnabled(isSolved || exerciseRunner.help() == ExerciseRunner::Help::Shown
                          || assignmentRunner.sheet().drill);
    ui_->copy->setVisible(ui_->copy->isEnabled());
    for (QPushButton* button : {ui_->retry, ui_->next})
        button->setDefault(button == leadingButton());
}

QString ExercisePanel::status() const
{
    const AssignmentRunner& assignmentRunner = context_.assignmentRunner;
    const ExerciseRunner& exerciseRunner = assignmentRunner.exerciseRunner();
    QStringList lines;
    if (exerciseRunner.state() == ExerciseRunner::State::Playing && exerciseRunner.hint() >= ExerciseRunner::Hint::Idea)
        lines.append(idea());
    if (std::holds_alternative<assignments::Puzzles>(assignmentRunner.sheet().assignment)) {
        const int points =
            context_.progressStore.learning().ratings[indexOf(assignmentRunner.sheet().puzzle.value().kind)].points;
        const std::optional<int> change = assignmentRunner.ratingChange();
        lines.append(change ? QString::asprintf("%ls (%+d)", qUtf16Printable(LearnTexts::rating(points)), *change)
                            : tr("%1. A slip or a hint lowers it.").arg(LearnTexts::rating(points)));
        if (change.value_or(0) < 0)
            lines.append(tr("It rises only for a first try with no help."));
    }
    if (exerciseRunner.state() != ExerciseRunner::State::Solved)
        return lines.join('\n');
    if (std::holds_alternative<assignments::Lesson>(assignmentRunner.sheet().assignment)
        && assignmentRunner.stars() < LearningProgress::mostStars)
        lines.append(tr("Come back and solve it with no help for all three stars."));
    if (assignmentRunner.hasGrownFluent())
        lines.append(tr("The outlines will be fainter in the next deal."));
    return lines.join('\n');
}

QString ExercisePanel::idea() const
{
    const std::optional<Placement> placement = context_.assignmentRunner.exerciseRunner().nextPlacement();
    if (!texts_.idea.isEmpty() || !placement)
        return texts_.idea;
    const exercises::Attempt& attempt = context_.assignmentRunner.exerciseRunner().attempt();
    const std::optional<Piece>& piece = context_.assignmentRunner.exerciseRunner().engine().match().game().piece();
    const QString words = LearnTexts::idea(attempt.standing().field, *placement);
    return piece && piece->type != placement->piece.type ? tr("Hold first. %1").arg(words) : words;
}

void ExercisePanel::copySolution()
{
    const ExerciseRunner& exerciseRunner = context_.assignmentRunner.exerciseRunner();
    const exercises::Attempt& attempt = exerciseRunner.attempt();
    const Solution& line = attempt.isSolved() ? attempt.played() : attempt.exercise().solution;
    copyToClipboard(Fumen::write(attempt.exercise().start, line), *ui_->copy);
}

QPushButton* ExercisePanel::leadingButton() const
{
    using enum ExerciseRunner::State;
    const ExerciseRunner::State state = context_.assignmentRunner.exerciseRunner().state();
    return state == Solved ? ui_->next : (state == Failed || state == Shown ? ui_->retry : nullptr);
}

QPushButton* ExercisePanel::firstButton() const
{
    return ui_->hint->isEnabled() ? ui_->hint : ui_->retry;
}

void ExercisePanel::retranslate()
{
    ui_->retranslateUi(this);
}

} // namespace fangkuai

#include "moc_ExercisePanel.cpp"
