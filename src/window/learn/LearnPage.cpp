#include "window/learn/LearnPage.h"

#include "base/Clock.h"
#include "data/storage/ProgressStore.h"
#include "ui_LearnPage.h"
#include "window/kit/Arrows.h"
#include "window/kit/DayWatcher.h"
#include "window/kit/Zoom.h"
#include "window/learn/ExerciseScene.h"
#include "window/learn/ReminderShelf.h"

#include <QKeyEvent>

namespace fangkuai {

LearnPage::LearnPage(const Context& context, QWidget* parent)
    : Page(parent), context_(context), ui_(std::make_unique<Ui::LearnPage>())
{
    ui_->setupUi(this);
    setGaps(*ui_->top, 0, {0, 8, 0, 0});
    tabs_ = {{LearnTab::Lessons, ui_->lessons}, {LearnTab::Puzzles, ui_->puzzles},
             {LearnTab::Today, ui_->today},     {LearnTab::DueToday, ui_->dueToday},
             {LearnTab::Openers, ui_->openers}, {LearnTab::Glossary, ui_->glossary}};
    for (const auto& [tab, button] : tabs_.asKeyValueRange()) {
        linkButton(button, tab);
        button->installEventFilter(this);
    }
    linkButton(ui_->home, Screen::Home);
    ui_->home->installEventFilter(this);
    connect(ui_->shelf, &Shelf::chosen, this, &LearnPage::choose);
    connect(ui_->shelf, &Shelf::leftUpward, this, [this] { tabs_[tab_]->setFocus(Qt::TabFocusReason); });
    connect(&context.progressStore, &ProgressStore::changed, this, &LearnPage::refill);
    // The shelves keep the landscape of the latest exercise.
    connect(&context.assignmentRunner, &AssignmentRunner::began, this,
            [this] { setScenery(ExerciseScene::sceneryOf(context_.assignmentRunner.current().assignment)); });
    connect(new DayWatcher(context.clock, *this), &DayWatcher::dayChanged, this, &LearnPage::refill);
}

LearnPage::~LearnPage() = default;

void LearnPage::open(LearnTab tab, const std::optional<Assignment>& latest)
{
    tab_ = tab;
    latest_ = latest;
    fill();
    enter();
}

void LearnPage::fill()
{
    if (tab_ == LearnTab::Today && day_ != context_.clock.today())
        beginDay();
    for (const auto& [each, tab] : tabs_.asKeyValueRange())
        tab->setChecked(each == tab_);
    ui_->shelf->fill(sections(), context_.appearance);
}

void LearnPage::beginDay()
{
    day_ = context_.clock.today();
    daysBoards_ = {};
    const auto makeBoards = [puzzles = exercises::puzzlesOf(day_)](const std::stop_token&) {
        Shelves::DaysBoards boards;
        std::ranges::transform(puzzles, boards.begin(), [](auto id) { return exercises::makePuzzle(id).start.board; });
        return boards;
    };
    worker_.replace(makeBoards, [this](const Shelves::DaysBoards& boards) {
        daysBoards_ = boards;
        if (tab_ == LearnTab::Today)
            refill();
    });
}

void LearnPage::refill()
{
    if (!isVisible())
        return;
    const bool cardHasKeyboard = ui_->shelf->isAncestorOf(focusWidget());
    fill();
    if (cardHasKeyboard)
        enter();
}

Shelves::Sections LearnPage::sections() const
{
    const LearningProgress& learning = context_.progressStore.learning();
    switch (tab_) {
    case LearnTab::Lessons:
        return Shelves::lessons(learning, latest_);
    case LearnTab::Puzzles:
        return Shelves::puzzles(learning, latest_);
    case LearnTab::Today:
        return Shelves::today(learning, day_, daysBoards_);
    case LearnTab::DueToday:
        return ReminderShelf::of(learning.reminders, context_.clock.today());
    case LearnTab::Openers:
        return Shelves::openers(learning, latest_);
    default:
        return Shelves::glossary();
    }
}

void LearnPage::enter()
{
    tabs_[tab_]->setFocus(); // The tab keeps the focus if the shelf has no card.
    ui_->shelf->enter();
}

void LearnPage::choose(const Shelf::Choice& choice)
{
    if (tab_ == LearnTab::Today && day_ != context_.clock.today())
        refill(); // The page has stood open past midnight.
    else if (const auto* assignment = std::get_if<Assignment>(&choice))
        context_.assignmentRunner.begin(*assignment);
    else if (const auto* setup = std::get_if<Setup>(&choice))
        emit gameChosen(*setup);
    else if (const auto* reminder = std::get_if<Shelf::ReminderId>(&choice))
        emit reminderChosen(reminder->id);
}

void LearnPage::retranslate()
{
    ui_->retranslateUi(this);
    refill();
}

void LearnPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        emit locationRequested(Screen::Home);
    else
        Page::keyPressEvent(event);
}

bool LearnPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    auto* tab = qobject_cast<QPushButton*>(watched);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() == Qt::Key_Down || (isEnter(key) && tab->isChecked())) {
        enter();
    } else if (isEnter(key)) {
        tab->click();
    } else if (!isArrow(key)) {
        return false;
    } else if (QWidget* next = neighbourOf(*tab, key, ui_->bar->findChildren<QWidget*>())) {
        if (next != ui_->home)
            open(tabs_.key(qobject_cast<QPushButton*>(next)));
        next->setFocus(Qt::TabFocusReason);
    }
    return true;
}

} // namespace fangkuai

#include "moc_LearnPage.cpp"
