#include "window/journey/JourneyPage.h"

#include "data/storage/Preferences.h"
#include "data/storage/ProgressStore.h"
#include "play/session/Session.h"
#include "play/training/AssignmentRunner.h"
#include "window/journey/Album.h"
#include "window/journey/ScrollView.h"
#include "window/journey/StopPanel.h"
#include "window/kit/Appearance.h"
#include "window/kit/Arrows.h"
#include "window/kit/PetalShower.h"
#include "window/kit/Zoom.h"
#include <QBoxLayout>
#include <QKeyEvent>
#include <QStackedLayout>

namespace fangkuai {

JourneyPage::JourneyPage(const Context& context, QWidget* parent)
    : TabbedPage({JourneyTab::Scroll, JourneyTab::Album}, parent),
      context_(context),
      tabs_(new QStackedLayout(&body())),
      scrollTab_(new QWidget(&body())),
      scroll_(new ScrollView(context.appearance, context.preferences, scrollTab_)),
      panel_(new StopPanel(context.appearance, scrollTab_))
{
    tabs_->addWidget(scrollTab_);
    auto* column = new QVBoxLayout(scrollTab_);
    setGaps(*column, 4, {0, 0, 0, 6});
    column->addWidget(scroll_, 1);
    auto* row = new QHBoxLayout;
    setGaps(*row, 0, {6, 0, 6, 0});
    row->addWidget(panel_);
    column->addLayout(row);
    scroll_->installEventFilter(this);
    for (QWidget* control : panel_->controls())
        control->installEventFilter(this);

    connect(scroll_, &ScrollView::selectionChanged, this, &JourneyPage::showStop);
    connect(scroll_, &ScrollView::activated, this, &JourneyPage::begin);
    connect(panel_, &StopPanel::beginRequested, this, &JourneyPage::begin);
    connect(panel_, &StopPanel::easierTryRequested, this, [this] { emit stageChosen(setup(true)); });
    connect(panel_, &StopPanel::passByRequested, this, &JourneyPage::passBy);
    connect(panel_, &StopPanel::togetherChanged, this, &JourneyPage::showStop);
    connect(&context.session, &Session::savedGamesFound, this, &JourneyPage::showStop);
    connect(&context.progressStore, &ProgressStore::changed, this, [this] {
        // What changes while the page is hidden is shown when the player returns.
        if (isVisible())
            followProgress(Arrival::Returning);
    });
    followProgress(Arrival::Afresh);
}

void JourneyPage::open(JourneyTab tab, Arrival arrival)
{
    setCurrentTab(tab);
    if (tab == JourneyTab::Album && album_ == nullptr) {
        album_ = new Album(context_, &body());
        tabs_->addWidget(album_);
        connect(album_, &Album::topPassed, this, &JourneyPage::focusCurrentTab);
    }
    tabs_->setCurrentWidget(tab == JourneyTab::Album ? album_ : scrollTab_);
    // The scroll lies on a plain ground, because a second landscape would compete with it.
    setAutoFillBackground(tab == JourneyTab::Scroll);
    if (arrival == Arrival::AfterLesson && stop().kind == Stop::Kind::Lessons)
        scroll_->select(scroll_->selected() + 1);
    if (arrival == Arrival::AfterGame)
        followGame(context_.session.engine().match());
    followProgress(arrival);
    if (const Playthrough* saved = context_.session.savedGame(); saved != nullptr && arrival == Arrival::Afresh)
        followGame(saved->match());
    showStop();
}

void JourneyPage::enter()
{
    if (tabs_->currentWidget() == album_)
        album_->enter();
    else
        scroll_->setFocus();
}

const Stop& JourneyPage::stop() const
{
    return scroll_->itinerary().stops[scroll_->selected()];
}

Setup JourneyPage::setup(bool isEased) const
{
    return context_.session.setupFor(stop().stage->setup({.isTogether = panel_->isTogether(), .isEased = isEased}));
}

bool JourneyPage::isUnfinished() const
{
    const Match* waiting = context_.session.gameAtStake(GameSlot::of(setup(false)));
    return waiting != nullptr && stageOf(waiting->setup()) == stop().stage;
}

void JourneyPage::followProgress(Arrival arrival)
{
    const Itinerary before = scroll_->itinerary();
    const Itinerary now = Itinerary::of(journey(), context_.progressStore.progress());
    scroll_->setItinerary(now);
    if (arrival == Arrival::Afresh) {
        scroll_->select(now.next, ScrollView::Travel::AtOnce);
        return;
    }
    if (now == before)
        return;
    const bool hasOpenedPlace = !before.stops[before.next].isOpen() && now.stops[now.next].isOpen();
    scroll_->select(now.next != before.next || hasOpenedPlace ? now.next : scroll_->selected());
    if (now.next != before.next && stop().kind == Stop::Kind::Ending)
        celebrate();
}

/// Selects the stage of \a match, or the next stop if it was passed. Any other game changes nothing.
void JourneyPage::followGame(const Match& match)
{
    const Stage* stage = stageOf(match.setup());
    if (stage == nullptr)
        return;
    const Itinerary& itinerary = scroll_->itinerary();
    const qsizetype played = itinerary.indexOf(*stage);
    panel_->setTogether(match.setup().isTogether());
    scroll_->select(played, ScrollView::Travel::AtOnce);
    if (match.outcome() != Outcome::Completed)
        return;
    const Stop& following = itinerary.stops[played + 1];
    scroll_->select(played + (following.kind == Stop::Kind::Lessons && following.record.stars > 0 ? 2 : 1));
}

void JourneyPage::showStop()
{
    panel_->setStop(stop(), isUnfinished());
    scroll_->setPassengers(panel_->isTogether() ? 2 : 1);
    scroll_->setAccessibleName(panel_->accessibleName());
    setScenery(stop().stage->place);
}

void JourneyPage::begin()
{
    if (!stop().isOpen()) {
        findStar();
    } else if (stop().kind == Stop::Kind::Ending) {
        scroll_->lookBack();
        celebrate();
    } else if (stop().kind == Stop::Kind::Lessons) {
        beginLessons(stop().stage->lessons.value());
    } else if (isUnfinished()) {
        emit continueChosen(GameSlot::of(setup(false)));
    } else {
        emit stageChosen(setup(false));
    }
}

/// Someone who broke off goes on with the first lesson that they have not passed.
void JourneyPage::beginLessons(const Stage::Lessons& lessons)
{
    using assignments::Lesson;
    Lesson first = Lesson::withId(lessons.first).value();
    const Lesson last = Lesson::withId(lessons.last).value();
    const LearningProgress& learning = context_.progressStore.learning();
    while (stop().record.stars == 0 && first != last && learning.stars.value(first.content().id) > 0)
        first = first.next().value();
    context_.assignmentRunner.beginStretch(first, last);
}

/// Selects the earliest of the stages that have the fewest stars.
void JourneyPage::findStar()
{
    const QList<Stop>& stops = scroll_->itinerary().stops;
    const auto rank = [](const Stop& each) {
        const bool isPlayable = each.kind == Stop::Kind::Stage && each.isOpen();
        // A stage that was passed by has defeated the player before, so it is not the first to try.
        return isPlayable ? (each.record.stars > 0 ? 2 * each.record.stars : 5) : std::numeric_limits<int>::max();
    };
    scroll_->select(std::ranges::min_element(stops, {}, rank) - stops.begin());
    scroll_->setFocus();
}

void JourneyPage::passBy()
{
    const Stop passed = stop();
    scroll_->setFocus();
    if (passed.kind == Stop::Kind::Lessons)
        scroll_->select(scroll_->selected() + 1);
    else
        context_.progressStore.changeStage(passed.stage->id, [](StageRecord& record) { record.isSkipped = true; });
}

void JourneyPage::celebrate()
{
    if (!context_.preferences.options().reducedMotion)
        new PetalShower(context_.appearance.theme(), scroll_);
}

/// Up and Down lead from the tabs through the scroll to the panel, so that a gamepad reaches every control.
bool JourneyPage::eventFilter(QObject* watched, QEvent* event)
{
    auto* control = qobject_cast<QWidget*>(watched);
    if (event->type() != QEvent::KeyPress || !body().isAncestorOf(control))
        return TabbedPage::eventFilter(watched, event);
    auto& key = *static_cast<QKeyEvent*>(event);
    if (!isArrow(key) || (control == scroll_ && isHorizontalArrow(key)))
        return false;
    if (control == scroll_ && key.key() == Qt::Key_Up) {
        focusCurrentTab();
    } else if (control == scroll_) {
        panel_->controls().first()->setFocus(Qt::TabFocusReason);
    } else if (!focusNeighbour(*control, key, panel_->controls()) && key.key() != Qt::Key_Down) {
        scroll_->setFocus();
        if (isHorizontalArrow(key))
            scroll_->select(scroll_->selected() + (key.key() == Qt::Key_Left ? -1 : 1));
    }
    return true;
}

} // namespace fangkuai

#include "moc_JourneyPage.cpp"
