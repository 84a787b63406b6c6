#include "window/learn/LearnPage.h"

#include "base/Clock.h"
#include "data/storage/ProgressStore.h"
#include "play/training/Syllabus.h"
#include "window/kit/Appearance.h"
#include "window/kit/DayWatcher.h"
#include "window/kit/Prompts.h"
#include "window/kit/Zoom.h"
#include "window/learn/ExerciseScene.h"
#include "window/learn/OpenerShelf.h"
#include "window/learn/OwnOpenerDialog.h"
#include "window/learn/ReminderShelf.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QShortcut>

namespace fangkuai {

LearnPage::LearnPage(const Context& context, QWidget* parent)
    : TabbedPage({LearnTab::Lessons, LearnTab::Puzzles, LearnTab::Today, LearnTab::Openers, LearnTab::Glossary},
                 parent),
      context_(context),
      shelf_(new Shelf(&body()))
{
    auto* column = new QVBoxLayout(&body());
    setGaps(*column, 0);
    column->addWidget(shelf_);
    connect(shelf_, &Shelf::chosen, this, &LearnPage::choose);
    connect(shelf_, &Shelf::leftUpward, this, &LearnPage::focusCurrentTab);
    connect(&context.progressStore, &ProgressStore::changed, this, &LearnPage::refill);
    // The shelves keep the landscape of the latest exercise.
    connect(&context.assignmentRunner, &AssignmentRunner::began, this,
            [this] { setScenery(ExerciseScene::sceneryOf(context_.assignmentRunner.current().assignment)); });
    connect(&context.assignmentRunner, &AssignmentRunner::couldNotDeal, this, [this] {
        warn(window(), tr("No bags could be dealt"), tr("The opener has been deleted, or very few bags can build it."));
    });
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, [this] {
        if (tab() == LearnTab::Openers && !isCovered(*this))
            pasteOpener();
    });
    connect(new DayWatcher(context.clock, *this), &DayWatcher::dayChanged, this, &LearnPage::refill);
}

void LearnPage::open(LearnTab tab, const std::optional<Assignment>& latest)
{
    setCurrentTab(tab);
    latest_ = latest;
    catchUp();
    shelf_->fill(sections(), context_.appearance);
    enter();
}

void LearnPage::catchUp()
{
    if (tab() == LearnTab::Today
        && (day_ != context_.clock.today() || known_ != Syllabus(context_.progressStore.learning()).known()))
        beginDay();
    isStale_ = false;
}

void LearnPage::beginDay()
{
    const Syllabus syllabus(context_.progressStore.learning());
    day_ = context_.clock.today();
    known_ = syllabus.known();
    daysBoards_ = {};
    const auto makeBoards = [puzzles = syllabus.puzzlesOf(day_), known = known_](const std::stop_token&) {
        Shelves::DaysBoards boards;
        std::ranges::transform(puzzles, boards.begin(),
                               [&](exercises::PuzzleId id) { return exercises::makePuzzleFor(id, known).start.board; });
        return boards;
    };
    worker_.replace(makeBoards, [this](const Shelves::DaysBoards& boards) {
        daysBoards_ = boards;
        if (tab() == LearnTab::Today)
            refill();
    });
}

void LearnPage::refill()
{
    isStale_ = true;
    if (!isVisible())
        return;
    const bool cardHasKeyboard = shelf_->isAncestorOf(focusWidget());
    catchUp();
    shelf_->refill(sections(), context_.appearance);
    if (cardHasKeyboard)
        enter();
}

Shelves::Sections LearnPage::sections() const
{
    const LearningProgress& learning = context_.progressStore.learning();
    switch (tab()) {
    case LearnTab::Lessons:
        return Shelves::lessons(learning, latest_);
    case LearnTab::Puzzles:
        return Shelves::puzzles(learning, latest_);
    case LearnTab::Today:
        return Shelves::today(learning, day_, daysBoards_) + ReminderShelf::of(learning.reminders, day_);
    case LearnTab::Openers:
        return OpenerShelf::of(learning, latest_);
    default:
        return Shelves::glossary();
    }
}

void LearnPage::enter()
{
    focusCurrentTab(); // The tab keeps the focus if the shelf has no card.
    shelf_->enter();
}

void LearnPage::choose(const Shelf::Choice& choice)
{
    if (tab() == LearnTab::Today && day_ != context_.clock.today())
        refill(); // The page has stood open past midnight.
    else if (const auto* assignment = std::get_if<Assignment>(&choice))
        context_.assignmentRunner.begin(*assignment);
    else if (const auto* setup = std::get_if<Setup>(&choice))
        emit gameChosen(*setup);
    else if (const auto* reminder = std::get_if<Shelf::ReminderId>(&choice))
        emit reminderChosen(reminder->id);
    else if (std::holds_alternative<Shelf::PasteOpener>(choice))
        pasteOpener();
}

void LearnPage::pasteOpener()
{
    if (const OwnOpenerDialog* dialog = OwnOpenerDialog::paste(
            QGuiApplication::clipboard()->text(), context_.progressStore, context_.appearance.theme(), this)) {
        connect(dialog, &OwnOpenerDialog::kept, this,
                [this](const QString& name) { open(LearnTab::Openers, assignments::Opener{OwnOpener::idFor(name)}); });
    }
}

void LearnPage::retranslate()
{
    TabbedPage::retranslate();
    refill();
}

void LearnPage::showEvent(QShowEvent* event)
{
    if (isStale_)
        refill();
    TabbedPage::showEvent(event);
}

} // namespace fangkuai

#include "moc_LearnPage.cpp"
