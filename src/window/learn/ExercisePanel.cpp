#include "window/learn/ExercisePanel.h"

#include "data/formats/Fumen.h"
#include "data/storage/Notebook.h"
#include "ui_ExercisePanel.h"
#include "window/kit/Appearance.h"
#include "window/kit/Prompts.h"
#include "window/kit/Zoom.h"
#include "window/text/LearnTexts.h"
#include "window/text/PlayTexts.h"

#include <QShortcut>

namespace fangkuai {

ExercisePanel::ExercisePanel(const Context& context, QWidget* parent)
    : StillPanel(context.tutor.trainer().board().input(), parent),
      context_(context),
      ui_(std::make_unique<Ui::ExercisePanel>())
{
    ui_->setupUi(this);
    Trainer* trainer = &context.tutor.trainer();
    connect(ui_->hint, &QPushButton::clicked, trainer, &Trainer::giveHint);
    connect(ui_->showMe, &QPushButton::clicked, trainer, &Trainer::show);
    connect(ui_->undo, &QPushButton::clicked, trainer, &Trainer::undo);
    connect(ui_->retry, &QPushButton::clicked, trainer, &Trainer::retry);
    connect(ui_->copy, &QPushButton::clicked, this, &ExercisePanel::copySolution);
    connect(new QShortcut(QKeySequence::Copy, this), &QShortcut::activated, ui_->copy, &QPushButton::click);
    adopt(*ui_->keyPad);
    connect(ui_->back, &QPushButton::clicked, this, &ExercisePanel::backChosen);
    connect(ui_->next, &QPushButton::clicked, this, &ExercisePanel::nextChosen);
    connect(ui_->terms, &QPushButton::clicked, this, &ExercisePanel::termsChosen);
    connect(trainer, &Trainer::changed, this, &ExercisePanel::follow);
    connect(&trainer->engine(), &GameEngine::advanced, this, &ExercisePanel::pointOutKey);
}

ExercisePanel::~ExercisePanel() = default;

void ExercisePanel::present(const SheetTexts& texts)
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
    StillPanel::setLow(low);
    setGaps(*ui_->words, low ? 3 : 8);
    setGaps(*ui_->buttons, low ? 4 : 6);
    cast(*ui_->title, low ? "heading" : "title");
    for (QLabel* label : {ui_->text, ui_->status})
        cast(*label, low ? "" : "lead");
}

void ExercisePanel::follow()
{
    const Tutor& tutor = context_.tutor;
    const Trainer& trainer = tutor.trainer();
    if (!trainer.isActive())
        return;
    const learn::Attempt& attempt = trainer.attempt();
    const bool isSolved = trainer.state() == Trainer::State::Solved;
    const bool hasStars = isSolved && std::holds_alternative<assignments::Lesson>(tutor.sheet().assignment);
    ui_->goal->setText(isSolved ? tr("Well done!") : LearnTexts::goal(attempt));
    ui_->text->setText(texts_.text);
    ui_->stars->setEarned(tutor.stars());
    ui_->stars->setVisible(hasStars);
    ui_->status->setText(status());
    ui_->status->setHidden(ui_->status->text().isEmpty());
    const bool isHinting = trainer.state() == Trainer::State::Playing && trainer.hint() != Trainer::Hint::None;
    ui_->status->setForegroundRole(isHinting ? QPalette::Highlight : QPalette::WindowText);
    ui_->text->setHidden(isSolved);

    // The outlines on the board fade, so the shape that these bags build is drawn here.
    const Board& board = trainer.engine().match().game().board();
    QStringList shape;
    if (const std::vector outlines = attempt.openOutlines(); tutor.sheet().drill && !outlines.empty())
        shape = ShapeView::drawing(board, outlines).join(' ').toUpper().split(' ');
    if (trainer.state() != Trainer::State::Failed) // It goes on showing what was meant.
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
    const Trainer& trainer = context_.tutor.trainer();
    const bool leads = trainer.isActive() && texts_.keysMet != KeySet() && !trainer.attempt().openOutlines().empty();
    ui_->keyPad->pointOut(trainer.keyToPointOut(leads));
}

void ExercisePanel::followButtons()
{
    const Tutor& tutor = context_.tutor;
    const Trainer& trainer = tutor.trainer();
    const bool isSolved = trainer.state() == Trainer::State::Solved;
    const std::array hints{PlayTexts::control(Control::Hint), tr("Where?"), tr("Which keys?"), tr("Which keys?")};
    ui_->hint->setText(withKey(hints[indexOf(trainer.hint())], Control::Hint));
    ui_->hint->setEnabled(trainer.offersHint());
    ui_->undo->setText(withKey(PlayTexts::control(Control::Undo), Control::Undo));
    ui_->undo->setEnabled(trainer.offersUndo());
    ui_->retry->setText(withKey(tr("Try again"), Control::Restart));
    const QString onward = isSolved ? texts_.next : texts_.skip;
    ui_->next->setText(tutor.following() ? onward : tr("Back to the list"));
    // It would give the answer away.
    ui_->copy->setEnabled(isSolved || trainer.help() == Trainer::Help::Shown || tutor.sheet().drill);
    ui_->copy->setVisible(ui_->copy->isEnabled());
    for (QPushButton* button : {ui_->retry, ui_->next})
        button->setDefault(button == leadingButton());
}

QString ExercisePanel::status() const
{
    const Tutor& tutor = context_.tutor;
    const Trainer& trainer = tutor.trainer();
    QStringList lines;
    if (trainer.state() == Trainer::State::Playing && trainer.hint() >= Trainer::Hint::Idea)
        lines.append(idea());
    if (std::holds_alternative<assignments::Puzzles>(tutor.sheet().assignment)) {
        const int points = context_.notebook.studies().ratings[indexOf(tutor.sheet().puzzle.value().kind)].points;
        const std::optional<int> change = tutor.ratingChange();
        lines.append(change ? QString::asprintf("%ls (%+d)", qUtf16Printable(LearnTexts::rating(points)), *change)
                            : tr("%1. A slip or a hint lowers it.").arg(LearnTexts::rating(points)));
        if (change.value_or(0) < 0)
            lines.append(tr("It rises only for a first try with no help."));
    }
    if (trainer.state() != Trainer::State::Solved)
        return lines.join('\n');
    if (std::holds_alternative<assignments::Lesson>(tutor.sheet().assignment) && tutor.stars() < Studies::mostStars)
        lines.append(tr("Come back and solve it with no help for all three stars."));
    if (tutor.hasGrownFluent())
        lines.append(tr("The outlines will be fainter in the next deal."));
    return lines.join('\n');
}

QString ExercisePanel::idea() const
{
    const std::optional<bot::Placement> placement = context_.tutor.trainer().nextPlacement();
    if (!texts_.idea.isEmpty() || !placement)
        return texts_.idea;
    const learn::Attempt& attempt = context_.tutor.trainer().attempt();
    const std::optional<Piece>& piece = context_.tutor.trainer().engine().match().game().piece();
    const QString words = LearnTexts::idea(attempt.standing().field, *placement);
    return piece && piece->type != placement->piece.type ? tr("Hold first. %1").arg(words) : words;
}

void ExercisePanel::copySolution()
{
    const Trainer& trainer = context_.tutor.trainer();
    const learn::Attempt& attempt = trainer.attempt();
    const solver::Line& line = attempt.isSolved() ? attempt.played() : attempt.exercise().solution;
    copyToClipboard(Fumen::write(attempt.exercise().start, line), *ui_->copy);
}

QPushButton* ExercisePanel::leadingButton() const
{
    using enum Trainer::State;
    const Trainer::State state = context_.tutor.trainer().state();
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
