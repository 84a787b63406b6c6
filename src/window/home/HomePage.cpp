#include "window/home/HomePage.h"

#include "data/storage/Profiles.h"
#include "play/session/Session.h"
#include "ui_HomePage.h"
#include "window/kit/Appearance.h"
#include "window/kit/Arrows.h"
#include "window/kit/DayWatcher.h"
#include "window/kit/PlayerButton.h"
#include "window/kit/Zoom.h"

#include <QKeyEvent>

namespace fangkuai {

HomePage::HomePage(const Context& context, QWidget* parent)
    : Page(parent), context_(context), ui_(std::make_unique<Ui::HomePage>())
{
    ui_->setupUi(this);
    addCards();
    linkButton(continueCard_, Screen::SavedGame);
    linkButton(firstLessonCard_, Screen::FirstLesson);
    linkButton(dueCard_, LearnTab::DueToday);
    linkButton(ui_->highScores, DialogKind::HighScores);
    linkButton(ui_->replays, DialogKind::Replays);
    linkButton(ui_->statistics, DialogKind::Statistics);
    linkButton(ui_->settings, DialogKind::Settings);
    linkButton(ui_->help, DialogKind::Help);
    for (QAbstractButton* button : ui_->content->findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly))
        button->installEventFilter(this);

    connect(&context.appearance, &Appearance::changed, this, &HomePage::updateCards);
    connect(&context.archive, &Archive::highScoresChanged, this, &HomePage::updateCards);
    connect(&context.progressStore, &ProgressStore::changed, this, &HomePage::updateCards);
    connect(&context.session, &Session::savedGamesFound, this, &HomePage::offerSavedGame);
    connect(new DayWatcher(context.clock, *this), &DayWatcher::dayChanged, this, &HomePage::updateCards);
}

HomePage::~HomePage() = default;

void HomePage::addCards()
{
    for (GameCard** card : {&continueCard_, &firstLessonCard_, &dueCard_}) {
        *card = new GameCard(GameCard::Size::Whole, context_.appearance, ui_->content);
        ui_->header->addWidget(*card, 0, Qt::AlignVCenter);
    }

    player_ = new PlayerButton(PlayerButton::Layout::NameBeside, context_.appearance, ui_->content);
    ui_->header->addWidget(player_, 0, Qt::AlignVCenter);
    linkButton(player_, Screen::Players);

    QWidget* previous = player_;
    const std::array<std::pair<QGridLayout*, int>, 3> gridsAndColumns{
        {{ui_->alone, 4}, {ui_->learn, 3}, {ui_->against, 2}}};
    for (const HomeItem& item : HomeItems::all()) {
        const auto size = item.isHalfCard() ? GameCard::Size::Half : GameCard::Size::Whole;
        auto* card = new GameCard(size, context_.appearance, ui_->content);
        HomeItems::addOptions(*card, item, context_.preferences);
        if (item.isPlayed() && infoOf(item.kind).hasTwoSeats()) {
            setUpMatch_ = new QPushButton(card);
            setUpMatch_->setFocusPolicy(Qt::TabFocus);
            linkButton(setUpMatch_, Opponent::Computer);
            card->addOption(setUpMatch_);
        }
        connect(card, &GameCard::clicked, this, [this, item] { start(item); });
        entries_.append({item, card});

        const auto [grid, columns] = gridsAndColumns[indexOf(item.section)];
        // A whole card beside half ones is two rows high.
        const int rows = item.section == HomeItem::Section::Against && !item.isHalfCard() ? 2 : 1;
        int place = 0;
        while (grid->itemAtPosition(place / columns, place % columns) != nullptr)
            ++place;
        grid->addWidget(card, place / columns, place % columns, rows, 1);
        grid->setColumnStretch(place % columns, 1);
        for (QWidget* control : QWidgetList{card} + card->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            setTabOrder(std::exchange(previous, control), control);
    }
    for (QWidget* link : {ui_->highScores, ui_->replays, ui_->statistics, ui_->settings, ui_->help})
        setTabOrder(std::exchange(previous, link), link);
}

void HomePage::start(const HomeItem& item)
{
    const Table table = item.tableIn(context_.preferences.options());
    if (item.activity == HomeItem::Activity::Browse)
        emit locationRequested(item.location);
    else if (item.activity == HomeItem::Activity::Watch)
        emit watchChosen(table.kind);
    else
        emit playChosen(table);
}

void HomePage::enter()
{
    updateCards();
    GameCard* first = context_.session.savedGame() != nullptr ? continueCard_ : lastGamesCard();
    first->setFocus();
    ui_->scrollArea->ensureWidgetVisible(first);
}

GameCard* HomePage::lastGamesCard() const
{
    const Options& options = context_.preferences.options();
    const bool wasWithFriend = options.setupFor(options.lastGame).seating.isShared();
    const auto isLast = [&](const HomeItem& item) {
        return wasWithFriend ? item.location == Location(Opponent::Friend)
                             : item.isPlayed() && item.kind == options.lastGame;
    };
    return std::ranges::find_if(entries_, isLast, &Entry::item)->card;
}

/// The saved game is read by a worker, and may arrive after the page is shown.
void HomePage::offerSavedGame()
{
    if (isHidden())
        return;
    if (focusWidget() == lastGamesCard())
        enter();
    else
        updateCards();
}

bool HomePage::isPlayerNew() const
{
    const LearningProgress& learning = context_.progressStore.learning();
    return context_.progressStore.isRead() && !learning.wasOfferedFirstLesson && learning.stars.isEmpty()
        && context_.preferences.options().gamesPlayed == 0 && context_.session.savedGame() == nullptr;
}

void HomePage::hideEvent(QHideEvent* event)
{
    // Whatever the player chose, they have answered the offer of a first lesson.
    if (!event->spontaneous() && !firstLessonCard_->isHidden())
        context_.progressStore.change([](LearningProgress& learning) { learning.wasOfferedFirstLesson = true; });
    Page::hideEvent(event);
}

Table HomePage::selectedTable() const
{
    const Options& options = context_.preferences.options();
    for (const Entry& entry : entries_) {
        if (entry.item.activity != HomeItem::Activity::Browse && entry.card->isAncestorOf(focusWidget()))
            return entry.item.tableIn(options);
    }
    const Playthrough* saved = context_.session.savedGame();
    return Table::of(saved != nullptr ? saved->match().setup() : options.setupFor(options.lastGame));
}

void HomePage::retranslate()
{
    ui_->retranslateUi(this);
    updateCards();
}

void HomePage::updateCards()
{
    ui_->logo->setTheme(context_.appearance.theme());
    player_->setPlayer(context_.profiles.roster(), context_.profiles.roster().current());
    for (const auto& [item, card] : std::as_const(entries_)) {
        card->setContent(
            item.activity == HomeItem::Activity::Browse
                ? HomeItems::contentOfLocation(item.location, context_.progressStore.learning(), context_.clock.today())
                : HomeItems::contentOf(item, context_.preferences.options(), context_.archive.bests()));
    }
    const Playthrough* saved = context_.session.savedGame();
    if (saved != nullptr)
        continueCard_->setContent(HomeItems::contentToContinue(saved->match()));
    continueCard_->setVisible(saved != nullptr);
    firstLessonCard_->setContent(HomeItems::contentOfFirstLesson());
    firstLessonCard_->setVisible(isPlayerNew());
    const auto due = static_cast<int>(context_.progressStore.learning().reminders.due(context_.clock.today()).size());
    dueCard_->setContent(HomeItems::contentOfDue(due));
    dueCard_->setVisible(due > 0 && continueCard_->isHidden() && firstLessonCard_->isHidden());
    arrange();
}

void HomePage::resizeEvent(QResizeEvent* event)
{
    arrange();
    Page::resizeEvent(event);
}

void HomePage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
    Page::changeEvent(event);
}

void HomePage::arrange()
{
    // A small window drops the cards' pictures to fit the games, and a very low one drops the title too.
    const bool isRoomy = height() >= 640 && width() >= 900;
    const bool hasCardAbove = !continueCard_->isHidden() || !firstLessonCard_->isHidden() || !dueCard_->isHidden();
    const bool showsName = height() >= (width() >= 780 ? 405 : 450) || hasCardAbove;
    const auto fit = isRoomy ? GameCard::Fit::Roomy : GameCard::Fit::Low;
    const int gap = isRoomy ? 10 : 6;

    ui_->content->setMaximumWidth(zoomed(this, 980));
    setGaps(*ui_->sections, isRoomy ? 12 : (height() >= 540 ? 10 : 3),
            isRoomy ? QMargins(24, 12, 24, 8) : QMargins(12, 4, 12, 0));
    for (QLayout* cards : std::initializer_list<QLayout*>{ui_->alone, ui_->learn, ui_->against, ui_->lower})
        setGaps(*cards, gap);
    for (QLayout* section : {ui_->aloneSection, ui_->learnSection, ui_->againstSection})
        setGaps(*section, isRoomy ? 6 : 2);
    setUpMatch_->setText(width() >= 780 ? tr("More…") : QStringLiteral("…"));
    setUpMatch_->setAccessibleName(tr("Name, rounds and handicap"));
    setUpMatch_->setToolTip(setUpMatch_->accessibleName());
    for (const Entry& entry : std::as_const(entries_))
        entry.card->setFit(fit);
    for (GameCard* card : {continueCard_, firstLessonCard_, dueCard_}) {
        card->setFit(fit);
        card->setFixedWidth(zoomed(this, 277));
    }

    ui_->logo->setTileSize(zoomed(this, isRoomy ? 11 : 6));
    ui_->logo->setVisible(showsName);
    ui_->title->setVisible(showsName);
    ui_->tagline->setVisible(showsName && (width() >= 760 || !hasCardAbove));
}

void HomePage::keyPressEvent(QKeyEvent* event)
{
    if (!isEnter(*event) || event->isAutoRepeat()) {
        Page::keyPressEvent(event);
        return;
    }
    // From an option, Enter starts the card that it is on.
    for (QWidget* widget = focusWidget(); widget != nullptr; widget = widget->parentWidget()) {
        if (auto* button = qobject_cast<QAbstractButton*>(widget)) {
            button->click();
            return;
        }
    }
}

bool HomePage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !isArrow(*static_cast<QKeyEvent*>(event)))
        return false;
    QWidgetList buttons;
    for (QAbstractButton* button : ui_->content->findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly))
        buttons.append(button);
    if (QWidget* next = neighbourOf(*qobject_cast<QWidget*>(watched), *static_cast<QKeyEvent*>(event), buttons)) {
        next->setFocus(Qt::TabFocusReason);
        ui_->scrollArea->ensureWidgetVisible(next);
    }
    return true;
}

} // namespace fangkuai

#include "moc_HomePage.cpp"
