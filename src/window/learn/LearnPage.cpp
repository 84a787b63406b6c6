#include "window/learn/LearnPage.h"

#include "base/Clock.h"
#include "data/storage/ProgressStore.h"
#include "ui_LearnPage.h"
#include "window/kit/Arrows.h"
#include "window/kit/DayWatcher.h"
#include "window/kit/Zoom.h"
#include "window/learn/ReminderShelf.h"

#include <QKeyEvent>

namespace fangkuai {

LearnPage::LearnPage(const Context& context, QWidget* parent)
    : Page(parent), context_(context), ui_(std::make_unique<Ui::LearnPage>())
{
    ui_->setupUi(this);
    setGaps(*ui_->top, 0, {0, 8, 0, 0});
    tabs_ = {{Request::Lessons, ui_->lessons},   {Request::Puzzles, ui_->puzzles}, {Request::Today, ui_->today},
             {Request::DueToday, ui_->dueToday}, {Request::Openers, ui_->openers}, {Request::Glossary, ui_->glossary}};
    for (const auto& [shelf, tab] : tabs_.asKeyValueRange()) {
        offer(tab, shelf);
        tab->installEventFilter(this);
    }
    offer(ui_->home, Request::Home);
    ui_->home->installEventFilter(this);
    connect(ui_->shelf, &Shelf::chosen, this, &LearnPage::choose);
    connect(ui_->shelf, &Shelf::leftUpward, this, [this] { tabs_[shelf_]->setFocus(Qt::TabFocusReason); });
    connect(&context.progressStore, &ProgressStore::changed, this, &LearnPage::refill);
    connect(new DayWatcher(context.clock, *this), &DayWatcher::dayChanged, this, &LearnPage::refill);
}

LearnPage::~LearnPage() = default;

void LearnPage::open(Request shelf, const std::optional<Assignment>& latest)
{
    shelf_ = shelf;
    latest_ = latest;
    fill();
    enter();
}

void LearnPage::fill()
{
    if (shelf_ == Request::Today && day_ != context_.clock.today())
        beginDay();
    for (const auto& [each, tab] : tabs_.asKeyValueRange())
        tab->setChecked(each == shelf_);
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
        if (shelf_ == Request::Today)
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
    switch (shelf_) {
    case Request::Lessons:
        return Shelves::lessons(learning, latest_);
    case Request::Puzzles:
        return Shelves::puzzles(learning, latest_);
    case Request::Today:
        return Shelves::today(learning, day_, daysBoards_);
    case Request::DueToday:
        return ReminderShelf::of(learning.reminders, context_.clock.today());
    case Request::Openers:
        return Shelves::openers(learning, latest_);
    default:
        return Shelves::glossary();
    }
}

void LearnPage::enter()
{
    tabs_[shelf_]->setFocus(); // It keeps the keyboard if the shelf has no card.
    ui_->shelf->enter();
}

void LearnPage::choose(const Shelf::Choice& choice)
{
    if (shelf_ == Request::Today && day_ != context_.clock.today())
        refill(); // The page has stood open past midnight.
    else if (const auto* assignment = std::get_if<Assignment>(&choice))
        emit assignmentChosen(*assignment);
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
        emit requested(Request::Home);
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
