#include "window/pages/StartPage.h"

#include "session/Session.h"
#include "storage/Preferences.h"
#include "ui_StartPage.h"
#include "view/FlatStyle.h"
#include "window/Appearance.h"
#include "window/pages/GameCard.h"
#include "wording/GameTexts.h"
#include "wording/Numbers.h"

#include <QKeyEvent>

namespace fangkuai {
namespace {

constexpr int columns = 2;

} // namespace

StartPage::StartPage(const Context& context, QWidget* parent)
    : Page(parent), context_(context), ui_(std::make_unique<Ui::StartPage>())
{
    ui_->setupUi(this);
    continueCard_ = addCard(0, 0, columns);
    for (int i = 0; i < std::ssize(allGames()); ++i)
        gameCards_.append(addCard(1 + i / columns, i % columns, 1));
    ui_->interval->setRange(static_cast<int>(Setup::intervalRange.least.count()),
                            static_cast<int>(Setup::intervalRange.most.count()));

    offer(ui_->highScores, Request::HighScores);
    offer(ui_->replays, Request::Replays);
    offer(ui_->statistics, Request::Statistics);
    offer(ui_->settings, Request::Settings);
    offer(ui_->help, Request::Help);
    connect(ui_->play, &QPushButton::clicked, this, &StartPage::start);
    connect(&choices_, &QButtonGroup::buttonToggled, this, &StartPage::showOptions);
    connect(ui_->variant, &QComboBox::currentIndexChanged, this, &StartPage::saveOptions);
    connect(ui_->level, &QSpinBox::valueChanged, this, &StartPage::saveOptions);
    connect(ui_->interval, &QSpinBox::valueChanged, this, &StartPage::saveOptions);
    connect(&context.appearance, &Appearance::changed, this, &StartPage::updateCards);
    connect(&context.archive, &Archive::highScoresChanged, this, &StartPage::updateCards);
    connect(&context.session, &Session::savedGameFound, this, &StartPage::offerSavedGame);
}

StartPage::~StartPage() = default;

GameCard* StartPage::addCard(int row, int column, int columnSpan)
{
    auto* card = new GameCard(context_.appearance, ui_->content);
    ui_->cards->addWidget(card, row, column, 1, columnSpan);
    choices_.addButton(card);
    card->installEventFilter(this);
    connect(card, &GameCard::doubleClicked, this, &StartPage::start);
    return card;
}

void StartPage::enter()
{
    const bool canContinue = context_.session.savedGame() != nullptr;
    continueCard_->setVisible(canContinue);
    GameCard* first = canContinue ? continueCard_ : gameCards_[indexOf(context_.preferences.options().lastGame)];
    first->setChecked(true);
    first->setFocus();
    updateCards();
    showOptions();
    arrange();
}

/// The saved game is read by a worker, and may come after the page is up.
void StartPage::offerSavedGame()
{
    if (isHidden())
        return;
    if (focusWidget() == gameCards_[indexOf(context_.preferences.options().lastGame)]) {
        enter();
    } else {
        continueCard_->show();
        updateCards();
        arrange();
    }
}

GameKind StartPage::selectedGame() const
{
    const auto checked = std::ranges::find_if(gameCards_, &GameCard::isChecked);
    if (checked != gameCards_.end())
        return static_cast<GameKind>(checked - gameCards_.begin());
    const Playthrough* saved = context_.session.savedGame();
    return saved != nullptr ? saved->match().setup().kind : context_.preferences.options().lastGame;
}

void StartPage::retranslate()
{
    ui_->retranslateUi(this);
    showOptions();
}

void StartPage::updateCards()
{
    ui_->logo->setTheme(context_.appearance.theme());
    for (const GameInfo& info : allGames()) {
        const Setup setup = context_.preferences.options().setupFor(info.kind);
        const Table table = Table::of(setup);
        QString result = setup.isRanked() ? GameTexts::best(context_.archive.highScores(), table) : tr("Unranked");
        if (info.variants.size() > 1)
            result = GameTexts::variant(table) + " · " + result;
        gameCards_[indexOf(info.kind)]->setContent(info.kind, GameTexts::name(info.kind),
                                                   GameTexts::description(info.kind), result);
    }
    if (const Playthrough* saved = context_.session.savedGame()) {
        const Match& match = saved->match();
        continueCard_->setContent(match.setup().kind, tr("Continue"),
                                  tr("%1, just as you left it.").arg(GameTexts::name(Table::of(match.setup()))),
                                  GameTexts::standing(match) + " · " + timeText(match.now()));
    }
}

void StartPage::showOptions()
{
    const bool continuing = continueCard_->isChecked();
    const Setup setup = context_.preferences.options().setupFor(selectedGame());
    const GameInfo& info = setup.info();
    const bool hasVariants = !continuing && info.variants.size() > 1;
    const bool hasLevels = !continuing && info.levels.least < info.levels.most && !info.editable;
    const bool hasInterval = !continuing && info.adjustableInterval;

    const std::array blockers{QSignalBlocker(ui_->variant), QSignalBlocker(ui_->level), QSignalBlocker(ui_->interval)};
    ui_->variant->clear();
    for (const int variant : info.variants)
        ui_->variant->addItem(GameTexts::variant({info.kind, variant}), variant);
    ui_->variant->setCurrentIndex(ui_->variant->findData(setup.variant));
    ui_->level->setRange(info.levels.least, info.levels.most);
    ui_->level->setValue(setup.level);
    ui_->interval->setValue(static_cast<int>(setup.interval.value_or(Millis::zero()).count()));

    ui_->variant->setVisible(hasVariants);
    ui_->level->setVisible(hasLevels);
    ui_->levelLabel->setVisible(hasLevels);
    ui_->interval->setVisible(hasInterval);
    ui_->intervalLabel->setVisible(hasInterval);
    ui_->advice->setVisible(!hasVariants && !hasLevels && !hasInterval);
    ui_->play->setText(continuing ? tr("Continue") : tr("Play %1").arg(GameTexts::name(info.kind)));
}

void StartPage::saveOptions()
{
    const GameInfo& info = infoOf(selectedGame());
    context_.preferences.change([&](Options& options) {
        options.games[info.kind] = {ui_->variant->currentData().toInt(), ui_->level->value(),
                                    info.adjustableInterval ? std::optional(Millis(ui_->interval->value()))
                                                            : std::nullopt};
    });
}

void StartPage::start()
{
    if (continueCard_->isChecked()) {
        emit requested(Request::Continue);
        return;
    }
    ui_->interval->interpretText();
    emit gameChosen(selectedGame());
}

void StartPage::resizeEvent(QResizeEvent* event)
{
    arrange();
    Page::resizeEvent(event);
}

void StartPage::arrange()
{
    // The words around the cards grow as those on them do.
    const qreal zoom = std::clamp(std::min(width() / 900.0, height() / 720.0), 1.0, 1.45);
    for (QWidget* widget : ui_->content->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (widget == ui_->title)
            widget->setFont(scaled(font(), 1.7 * zoom, QFont::Bold));
        else if (qobject_cast<GameCard*>(widget) == nullptr)
            widget->setFont(scaled(font(), zoom));
    }

    // In a low window the games come before the name.
    const bool isLow = height() < 490;
    const bool showsName = height() >= (continueCard_->isHidden() ? 380 : 430);
    ui_->cards->setSpacing(isLow ? 5 : 10);
    ui_->sections->setSpacing(isLow ? 5 : 10);
    ui_->sections->setContentsMargins(isLow ? QMargins(24, 6, 24, 2) : QMargins(24, 14, 24, 8));
    ui_->sections->setStretch(0, showsName ? 1 : 0);
    for (QWidget* part : QWidgetList{ui_->logo, ui_->title, ui_->tagline})
        part->setVisible(showsName);
}

void StartPage::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || event->isAutoRepeat())
        Page::keyPressEvent(event);
    else if (auto* button = qobject_cast<QPushButton*>(focusWidget()))
        button->click();
    else
        start();
}

bool StartPage::eventFilter(QObject* watched, QEvent* event)
{
    auto* card = qobject_cast<GameCard*>(watched);
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason)
        card->setChecked(true);
    if (event->type() != QEvent::KeyPress)
        return false;
    GameCard* next = cardBeside(card, static_cast<QKeyEvent*>(event)->key());
    if (next != nullptr) {
        next->setChecked(true);
        next->setFocus();
    }
    return next != nullptr;
}

/// \a card itself at an edge; null if \a key is no arrow.
GameCard* StartPage::cardBeside(GameCard* card, int key) const
{
    static const QMap<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns}, {Qt::Key_Down, columns}};
    if (!steps.contains(key))
        return nullptr;
    if (card == continueCard_)
        return steps[key] > 0 ? gameCards_.front() : card;
    const qsizetype index = gameCards_.indexOf(card) + steps[key];
    return index < 0 && continueCard_->isVisibleTo(this) ? continueCard_ : gameCards_.value(index, card);
}

} // namespace fangkuai
