#include "window/learn/ExercisePanel.h"

#include "data/formats/Fumen.h"
#include "data/storage/ProgressStore.h"
#include "ui_ExercisePanel.h"
#include "window/kit/Appearance.h"
#include "window/kit/Clips.h"
#include "window/kit/Prompts.h"
#include "window/kit/Zoom.h"
#include "window/learn/DrillTexts.h"
#include "window/text/LearnTexts.h"
#include "window/text/PlayTexts.h"
#include "window/text/TacticTexts.h"

#include <QShortcut>

namespace fangkuai {

ExercisePanel::ExercisePanel(AssignmentRunner& assignmentRunner, const ProgressStore& progressStore,
                             const Appearance& appearance, QWidget* parent)
    : TrainingPanel(assignmentRunner.exerciseRunner().board().input(), parent),
      assignmentRunner_(assignmentRunner),
      exerciseRunner_(assignmentRunner.exerciseRunner()),
      progressStore_(progressStore),
      appearance_(appearance),
      ui_(std::make_unique<Ui::ExercisePanel>())
{
    ui_->setupUi(this);
    connect(ui_->hint, &QPushButton::clicked, &exerciseRunner_, &ExerciseRunner::giveHint);
    connect(ui_->showMe, &QPushButton::clicked, &exerciseRunner_, &ExerciseRunner::show);
    connect(ui_->undo, &QPushButton::clicked, &exerciseRunner_, &ExerciseRunner::undo);
    connect(ui_->retry, &QPushButton::clicked, &exerciseRunner_, &ExerciseRunner::retry);
    connect(ui_->copy, &QPushButton::clicked, this, [this] {
        copyToClipboard(Fumen::write(exerciseRunner_.attempt().exercise().start, exerciseRunner_.solution()),
                        *ui_->copy);
    });
    connect(ui_->clip, &QPushButton::clicked, this, &ExercisePanel::saveClip);
    connect(ui_->bailOut, &QPushButton::clicked, &exerciseRunner_, &ExerciseRunner::bailOut);
    connect(ui_->memory, &QPushButton::clicked, this, &ExercisePanel::toggleMemory);
    connect(ui_->rename, &QPushButton::clicked, this, &ExercisePanel::renameChosen);
    connect(new QShortcut(QKeySequence::Copy, this), &QShortcut::activated, ui_->copy, &QPushButton::click);
    connectControls(*ui_->keyPad);
    connect(ui_->back, &QPushButton::clicked, this, &ExercisePanel::backChosen);
    connect(ui_->next, &QPushButton::clicked, this, &ExercisePanel::nextChosen);
    connect(ui_->lesson, &QPushButton::clicked, this, [this] { emit lessonChosen(texts_.lesson.value()); });
    connect(ui_->terms, &QPushButton::clicked, this, &ExercisePanel::termsChosen);
    connect(&exerciseRunner_, &ExerciseRunner::changed, this, &ExercisePanel::updateState);
    connect(&exerciseRunner_.engine(), &GameEngine::advanced, this, &ExercisePanel::pointOutKey);
}

ExercisePanel::~ExercisePanel() = default;

void ExercisePanel::present(const ExerciseTexts& texts)
{
    texts_ = texts;
    readKeys();
    ui_->keyPad->offer(texts.keysMet, texts.keysTaught);
    ui_->back->setText(QStringLiteral("‹ ") + texts.shelfName);
    ui_->copy->setText(texts.isAdvanced ? tr("Fumen", "a button that copies one") : tr("Copy"));
    if (texts.lesson) {
        ui_->lesson->setText(tr("Learn how: %1 ›").arg(ExerciseTexts::lessonNumber(*texts.lesson)));
        ui_->lesson->setToolTip(texts.lesson->content().title.shown());
    }
    updateState();
}

void ExercisePanel::setLow(bool low)
{
    TrainingPanel::setLow(low);
    setGaps(*ui_->words, low ? 3 : 8);
    setGaps(*ui_->buttons, low ? 4 : 6);
    setRole(*ui_->title, low ? "heading" : "title");
    for (QLabel* label : {ui_->text, ui_->status})
        setRole(*label, low ? "" : "lead");
}

void ExercisePanel::updateState()
{
    if (!exerciseRunner_.isActive())
        return;
    const bool isSolved = exerciseRunner_.state() == ExerciseRunner::State::Solved;
    const bool hasStars =
        isSolved && std::holds_alternative<assignments::Lesson>(assignmentRunner_.current().assignment);
    ui_->title->setText(showsChapterEnd() ? texts_.place : texts_.title);
    ui_->goal->setText(isSolved ? praise() : goal());
    ui_->goal->setForegroundRole(showsChapterEnd() ? QPalette::Link : QPalette::WindowText);
    ui_->lesson->setVisible(texts_.lesson && !isSolved);
    ui_->text->setText(texts_.text);
    ui_->stars->setEarned(assignmentRunner_.stars());
    ui_->stars->setVisible(hasStars);
    ui_->status->setText(status());
    ui_->status->setHidden(ui_->status->text().isEmpty());
    ui_->status->setForegroundRole(exerciseRunner_.isHinting() ? QPalette::Highlight : QPalette::WindowText);
    ui_->text->setHidden(isSolved || texts_.text.isEmpty());
    updateShape();
    pointOutKey();
    updateButtons();
    updateOpenerButtons();
    QMetaObject::invokeMethod(
        this,
        [this] { ui_->scrollArea->ensureWidgetVisible(ui_->status->isHidden() ? ui_->title : ui_->status, 0, 0); },
        Qt::QueuedConnection);
}

void ExercisePanel::updateShape()
{
    const AssignmentRunner::CurrentExercise& current = assignmentRunner_.current();
    const exercises::Attempt& attempt = exerciseRunner_.attempt();
    if (current.hidesShape && exerciseRunner_.state() != ExerciseRunner::State::Showing) {
        ui_->shape->setShape({}, appearance_.theme());
        return;
    }
    if (exerciseRunner_.state() == ExerciseRunner::State::Failed) // After a failure the intended shape stays.
        return;
    // The outlines on the board fade, so the shape that these bags build is drawn here.
    QStringList shape;
    if (const std::vector outlines = attempt.openOutlines(); current.drill && !outlines.empty())
        shape = ShapeView::drawing(exerciseRunner_.game().board(), outlines).join(' ').toUpper().split(' ');
    ui_->shape->setShape(shape, appearance_.theme());
}

void ExercisePanel::pointOutKey()
{
    // In the lessons that introduce the keys, the next key lights up unasked if the place is outlined anyway.
    const bool leads =
        exerciseRunner_.isActive() && texts_.keysMet != KeySet() && !exerciseRunner_.attempt().openOutlines().empty();
    ui_->keyPad->pointOut(exerciseRunner_.keyToPointOut(leads));
    ui_->keyPad->setAskedFor(exerciseRunner_.keyToPointOut().has_value());
}

void ExercisePanel::updateButtons()
{
    const bool isSolved = exerciseRunner_.state() == ExerciseRunner::State::Solved;
    const std::array hints{PlayTexts::control(Control::Hint), tr("Where?"), tr("Which keys?"), tr("Which keys?")};
    ui_->hint->setText(withKey(hints[indexOf(exerciseRunner_.hint())], Control::Hint));
    ui_->hint->setEnabled(exerciseRunner_.offersHint());
    ui_->undo->setText(withKey(PlayTexts::control(Control::Undo), Control::Undo));
    ui_->undo->setEnabled(exerciseRunner_.offersUndo());
    ui_->retry->setText(withKey(tr("Try again"), Control::Restart));
    const std::optional<Assignment> following = assignmentRunner_.following();
    const bool clearsAgain = following && std::holds_alternative<assignments::SecondClear>(*following);
    const QString onward = clearsAgain ? ExerciseTexts::secondClearName() : (isSolved ? texts_.next : texts_.skip);
    const QString back = assignmentRunner_.current().stopsAt ? tr("On with the journey") : tr("Back to the list");
    ui_->next->setText(following ? onward : back);
    // Copying the solution any earlier would give the answer away.
    ui_->copy->setEnabled(isSolved || exerciseRunner_.help() == ExerciseRunner::Help::Shown
                          || (assignmentRunner_.current().drill && !assignmentRunner_.current().hidesShape));
    ui_->copy->setVisible(ui_->copy->isEnabled());
    // The first chapter, which brings in the keys one by one, does without it.
    ui_->clip->setVisible(ui_->copy->isEnabled() && texts_.keysMet == KeySet() && !exerciseRunner_.solution().empty());
    ui_->bailOut->setVisible(exerciseRunner_.offersBailOut());
    for (QPushButton* button : {ui_->retry, ui_->next})
        button->setDefault(button == leadingButton());
}

void ExercisePanel::updateOpenerButtons()
{
    const AssignmentRunner::CurrentExercise& current = assignmentRunner_.current();
    const auto* opener = std::get_if<assignments::Opener>(&current.assignment);
    ui_->memory->setVisible(opener != nullptr && current.fluency < LearningProgress::fluencyToHide);
    ui_->memory->setText(current.hidesShape ? tr("With outlines") : tr("From memory"));
    ui_->rename->setVisible(opener != nullptr && current.openers.front().isOwn);
}

void ExercisePanel::toggleMemory()
{
    auto opener = std::get<assignments::Opener>(assignmentRunner_.current().assignment);
    opener.isFromMemory = !opener.isFromMemory;
    emit openerChosen(opener);
}

QString ExercisePanel::goal() const
{
    const exercises::Attempt& attempt = exerciseRunner_.attempt();
    if (!assignmentRunner_.current().hidesShape || attempt.openOutlines().empty() || attempt.offersBailOut())
        return LearnTexts::goal(attempt);
    return assignmentRunner_.current().openers.size() > 1 ? tr("Build one that this bag allows")
                                                          : tr("Build it from memory");
}

QString ExercisePanel::status() const
{
    QStringList lines;
    if (exerciseRunner_.isHinting())
        lines.append(idea());
    if (const QString words = afterword(); !words.isEmpty())
        lines.append(words);
    if (std::holds_alternative<assignments::Puzzles>(assignmentRunner_.current().assignment))
        lines.append(ratingText());
    if (const QString chapter = chapterText(); !chapter.isEmpty())
        lines.append(chapter);
    lines += DrillTexts::verdict(assignmentRunner_);
    if (exerciseRunner_.state() != ExerciseRunner::State::Solved)
        return lines.join('\n');
    if (std::holds_alternative<assignments::Lesson>(assignmentRunner_.current().assignment)
        && assignmentRunner_.stars() < LearningProgress::mostStars)
        lines.append(tr("Come back and solve it with no help for all three stars."));
    return lines.join('\n');
}

bool ExercisePanel::showsChapterEnd() const
{
    return exerciseRunner_.state() == ExerciseRunner::State::Solved && assignmentRunner_.hasEndedChapter();
}

QString ExercisePanel::praise() const
{
    if (!showsChapterEnd())
        return tr("Well done!");
    const auto lesson = std::get<assignments::Lesson>(assignmentRunner_.current().assignment);
    return tr("You have finished chapter %1!").arg(lesson.chapter + 1);
}

QString ExercisePanel::chapterText() const
{
    const auto* current = std::get_if<assignments::Lesson>(&assignmentRunner_.current().assignment);
    if (current == nullptr || exerciseRunner_.state() != ExerciseRunner::State::Solved)
        return {};
    const std::size_t index = current->chapter;
    const std::vector<content::Lesson>& lessons = content::chapters()[index].lessons;
    int stars = 0;
    int missing = 0;
    for (const content::Lesson& lesson : lessons) {
        const int earned = progressStore_.learning().stars.value(lesson.id);
        stars += earned;
        missing += earned == 0 ? 1 : 0;
    }
    if (!showsChapterEnd()) {
        return current->index + 1 == lessons.size()
            ? tr("This chapter still has %n lesson(s) for you.", nullptr, missing)
            : QString();
    }
    QString text = tr("%1 of its %2 stars are yours.").arg(stars).arg(lessons.size() * LearningProgress::mostStars);
    if (index + 1 < content::chapters().size())
        text += '\n' + tr("Next: %1").arg(content::chapters()[index + 1].title.shown());
    return text;
}

QString ExercisePanel::ratingText() const
{
    const exercises::Rating rating =
        progressStore_.learning().ratings[indexOf(assignmentRunner_.current().puzzle.value().kind)];
    const QString points = LearnTexts::rating(rating.points);
    const std::optional<int> change = assignmentRunner_.ratingChange();
    if (!change)
        return rating.canFall() ? tr("%1. A slip or a hint lowers it.").arg(points)
                                : tr("Just try. A slip costs nothing yet.");
    if (*change == 0)
        return points;
    const QString moved = QString::asprintf("%ls (%+d)", qUtf16Printable(points), *change);
    return *change < 0 ? moved + '\n' + tr("It rises only for a first try with no help.") : moved;
}

QString ExercisePanel::idea() const
{
    if (exerciseRunner_.attempt().mustBailOut())
        return tr("No order of these pieces clears the board.");
    const std::optional<Placement> placement = exerciseRunner_.nextPlacement();
    if (!texts_.idea.isEmpty() || !placement)
        return texts_.idea;
    if (const std::optional<exercises::Idea> ofTheRest = exerciseRunner_.idea())
        return TacticTexts::hint(*ofTheRest, exerciseRunner_.attempt().taskAtHand());
    const std::optional<Piece>& piece = exerciseRunner_.game().piece();
    const QString words = LearnTexts::idea(exerciseRunner_.attempt().progress().field, *placement);
    return piece && piece->type != placement->piece.type ? tr("Hold first. %1").arg(words) : words;
}

QString ExercisePanel::afterword() const
{
    const exercises::Attempt& attempt = exerciseRunner_.attempt();
    if (!assignmentRunner_.current().puzzle || !attempt.isSolved())
        return {};
    return TacticTexts::afterword(exercises::ideaOf(attempt.exercise(), attempt.played()));
}

void ExercisePanel::saveClip()
{
    Clips::save(this, appearance_.theme(), exerciseRunner_.attempt().exercise().start, exerciseRunner_.solution(),
                texts_.title);
}

QPushButton* ExercisePanel::leadingButton() const
{
    using enum ExerciseRunner::State;
    const ExerciseRunner::State state = exerciseRunner_.state();
    return state == Solved ? ui_->next : (state == Failed || state == Shown ? ui_->retry : nullptr);
}

QPushButton* ExercisePanel::firstButton() const
{
    if (exerciseRunner_.offersBailOut())
        return ui_->bailOut;
    return ui_->hint->isEnabled() ? ui_->hint : ui_->retry;
}

QPushButton* ExercisePanel::nextButton() const
{
    return ui_->next;
}

void ExercisePanel::retranslate()
{
    ui_->retranslateUi(this);
}

} // namespace fangkuai

#include "moc_ExercisePanel.cpp"
