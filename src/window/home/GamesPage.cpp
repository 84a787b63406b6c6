#include "window/home/GamesPage.h"

#include "data/storage/Preferences.h"
#include "play/session/Session.h"
#include "window/kit/Appearance.h"
#include "window/kit/Arrows.h"
#include "window/kit/ScrollColumn.h"
#include "window/kit/Zoom.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace fangkuai {
namespace {

constexpr int gameColumns = 4;

} // namespace

GamesPage::GamesPage(const Context& context, QWidget* parent)
    : TabbedPage({Screen::Games}, parent),
      context_(context),
      scrollArea_(new ScrollColumn(&body())),
      grid_(new QGridLayout)
{
    auto* frame = new QVBoxLayout(&body());
    setGaps(*frame, 0);
    frame->addWidget(scrollArea_);
    scrollArea_->setWidget(new QWidget);
    auto* column = new QVBoxLayout(scrollArea_->widget());
    setGaps(*column, 0);
    column->addStretch(1);
    column->addLayout(grid_);
    column->addStretch(4);
    for (const GameItem& item : GameItems::all())
        addCard(item);

    connect(&context.appearance, &Appearance::changed, this, &GamesPage::updateCards);
    connect(&context.archive, &Archive::highScoresChanged, this, &GamesPage::updateCards);
    connect(&context.session, &Session::savedGamesFound, this, &GamesPage::updateCards);
}

void GamesPage::addCard(const GameItem& item)
{
    auto* card = new GameCard(context_.appearance, scrollArea_->widget());
    GameItems::addOptions(*card, item, context_.preferences);
    card->installEventFilter(this);
    connect(card, &GameCard::clicked, this, [this, item] {
        const Table table = item.tableIn(context_.preferences.options());
        if (item.game == GameKind::Custom)
            emit locationRequested(CustomTab::Game);
        else if (item.game)
            emit playChosen(table);
        else
            emit watchChosen(table.kind);
    });
    if (item.game && item.game != GameKind::Custom) {
        connect(card->addPin(), &QAbstractButton::clicked, this, [this, item](bool isPinned) {
            context_.preferences.set(&Options::pinnedGame, isPinned ? item.game : std::nullopt);
        });
    }
    const auto place = static_cast<int>(entries_.size());
    grid_->addWidget(card, place / gameColumns, place % gameColumns);
    grid_->setColumnStretch(place % gameColumns, 1);
    entries_.append({item, card});
}

void GamesPage::enter()
{
    updateCards();
    const GameItem last{context_.preferences.options().lastGame};
    GameCard* card = std::ranges::find(entries_, last, &Entry::item)->card;
    card->setFocus();
    // The call is queued so that the cards are laid out first.
    QMetaObject::invokeMethod(this, [this, card] { scrollArea_->ensureWidgetVisible(card); }, Qt::QueuedConnection);
}

const GamesPage::Entry* GamesPage::focusedEntry() const
{
    const auto found =
        std::ranges::find_if(entries_, [this](const Entry& each) { return each.card->isAncestorOf(focusWidget()); });
    return found != entries_.end() ? &*found : nullptr;
}

std::optional<Table> GamesPage::selectedTable() const
{
    const Entry* entry = focusedEntry();
    return entry != nullptr ? std::optional(entry->item.tableIn(context_.preferences.options())) : std::nullopt;
}

/// From an option, Enter starts the card that it is on.
void GamesPage::proceed()
{
    if (const Entry* entry = focusedEntry())
        entry->card->click();
}

void GamesPage::retranslate()
{
    TabbedPage::retranslate();
    updateCards();
}

void GamesPage::updateCards()
{
    for (const auto& [item, card] : std::as_const(entries_)) {
        const Match* unfinished = item.game ? context_.session.gameAtStake({.kind = *item.game}) : nullptr;
        card->setContent(
            GameItems::contentOf(item, context_.preferences.options(), context_.archive.bests(), unfinished));
    }
}

void GamesPage::resizeEvent(QResizeEvent* event)
{
    // A small window drops the cards' pictures to fit the games.
    const bool isRoomy = height() >= 490 && width() >= 880;
    const int margin = std::max(isRoomy ? 14 : 10, qRound((width() / zoomOf(this) - 960) / 2));
    setGaps(*grid_, isRoomy ? 10 : 5, {margin, 0, margin, 4});
    for (const Entry& entry : std::as_const(entries_))
        entry.card->setFit(isRoomy ? GameCard::Fit::Roomy : GameCard::Fit::Low);
    TabbedPage::resizeEvent(event);
}

bool GamesPage::eventFilter(QObject* watched, QEvent* event)
{
    const auto* card = qobject_cast<GameCard*>(watched);
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (card == nullptr || key == nullptr || !isArrow(*key))
        return TabbedPage::eventFilter(watched, event);
    QWidgetList cards;
    for (const Entry& entry : std::as_const(entries_))
        cards.append(entry.card);
    if (!focusNeighbour(*card, *key, cards) && key->key() == Qt::Key_Up)
        focusCurrentTab();
    return true;
}

} // namespace fangkuai

#include "moc_GamesPage.cpp"
