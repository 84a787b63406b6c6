#include "window/match/MatchPage.h"

#include "data/storage/Profiles.h"
#include "play/session/Session.h"
#include "ui_MatchPage.h"
#include "window/kit/PlayerButton.h"
#include "window/kit/Zoom.h"
#include "window/match/AnimalPicker.h"
#include "window/match/NetworkPanel.h"
#include "window/match/SeatPanel.h"
#include "window/text/AnimalFace.h"
#include "window/text/GameTexts.h"
#include "window/text/MatchTexts.h"
#include "window/text/Numbers.h"

namespace fangkuai {

static_assert(MatchTerms::roundsRange.most <= net::Start::roundsRange.most);

MatchPage::MatchPage(const Context& context, QWidget* parent)
    : TabbedPage({Opponent::Computer, Opponent::Friend, Opponent::Remote}, parent),
      context_(context),
      ui_(std::make_unique<Ui::MatchPage>()),
      left_(new SeatPanel(context.profiles, context.appearance, context.session.input(), Seat::First, this)),
      right_(new SeatPanel(context.profiles, context.appearance, context.session.input(), Seat::Second, this)),
      network_(new NetworkPanel(context.lobby, context.preferences, context.session, this))
{
    ui_->setupUi(&body());
    ui_->scrollArea->keepTo(ScrollColumn::End::Bottom); // Start stays in sight, however tall the font is.
    ui_->leftSide->addWidget(left_);
    ui_->rightSide->addWidget(right_);
    ui_->rightSide->addWidget(network_);
    right_->setShared(true);
    addLists();
    orderTabs();

    connect(left_, &SeatPanel::playersRequested, this, [this] { emit locationRequested(Screen::Players); });
    connect(ui_->start, &QPushButton::clicked, this, [this] { emit playChosen(Table::of(setup())); });

    ui_->handicap->setRange(-Handicap::steps.most, Handicap::steps.most);
    connect(ui_->handicap, &QSlider::valueChanged, this, [this](int steps) {
        context_.preferences.change(
            [&](Options& options) { options.terms[indexOf(opponent())].handicap = handicapAt(steps); });
    });
    connect(ui_->handicapMoves, &QCheckBox::clicked, this, [this](bool moves) {
        context_.preferences.change(
            [&](Options& options) { options.terms[indexOf(opponent())].handicapMoves = moves; });
    });
    connect(&context.preferences, &Preferences::changed, this, &MatchPage::showChoices);
    connect(&context.profiles, &Profiles::rosterChanged, this, &MatchPage::showChoices);
    connect(&context.profiles, &Profiles::rivalriesChanged, this, &MatchPage::showChoices);
    connect(&context.lobby, &net::Lobby::changed, this, &MatchPage::showChoices);
}

MatchPage::~MatchPage() = default;

OptionBox::Binding MatchPage::rulesChoice(std::size_t opponent)
{
    return {[] { return tr("Rules"); }, OptionBox::valuesIn({0, std::ssize(offeredRules) - 1}),
            [](int index) { return tr("%1 rules").arg(GameTexts::rules(offeredRules[index])); },
            [opponent](const Options& options) {
                return static_cast<int>(std::ranges::find(offeredRules, options.terms[opponent].rules)
                                        - offeredRules.begin());
            },
            [opponent](Options& options, int index) { options.terms[opponent].rules = offeredRules[index]; }};
}

void MatchPage::addLists()
{
    ui_->computerRows->insertWidget(
        1, new AnimalPicker(context_.preferences, context_.archive, context_.appearance, this));
    for (std::size_t index = 0; index < rounds_.size(); ++index) {
        rounds_[index] =
            new OptionBox(context_.preferences,
                          {[] { return tr("Rounds to win"); }, OptionBox::valuesIn(MatchTerms::roundsRange), numberText,
                           [index](const Options& options) { return options.terms[index].rounds; },
                           [index](Options& options, int rounds) { options.terms[index].rounds = rounds; }},
                          this);
        rules_[index] = new OptionBox(context_.preferences, rulesChoice(index), this);
        ui_->roundsRow->insertWidget(0, rounds_[index]);
        ui_->roundsRow->insertWidget(1, rules_[index]);
    }
    ui_->roundsRow->setStretchFactor(ui_->standing, 1);
}

/// Makes Tab follow the reading order, whatever order the widgets were created in.
void MatchPage::orderTabs()
{
    QWidgetList controls;
    for (const QWidget* part : QWidgetList{&bar(), left_, ui_->computer, right_, network_}) {
        for (QWidget* each = nextInFocusChain(); each != this; each = each->nextInFocusChain()) {
            if (part->isAncestorOf(each) && each->focusPolicy() != Qt::NoFocus && each->focusProxy() == nullptr)
                controls.append(each);
        }
    }
    controls += QWidgetList(rounds_.begin(), rounds_.end()) + QWidgetList(rules_.begin(), rules_.end())
        + QWidgetList{ui_->handicap, ui_->handicapMoves, ui_->start};
    for (qsizetype i = 1; i < controls.size(); ++i)
        setTabOrder(controls[i - 1], controls[i]);
}

void MatchPage::open(Opponent opponent)
{
    setCurrentTab(opponent);
    setFocus(); // Otherwise hiding the focused control would pass the focus to any other.
    context_.lobby.close();
    context_.profiles.reloadRoster();
    showChoices();
    enter();
}

void MatchPage::enter()
{
    if (opponent() == Opponent::Remote)
        network_->enter();
    else
        ui_->start->setFocus();
}

Setup MatchPage::setup() const
{
    Options options = context_.preferences.options();
    options.opponent = opponent();
    Setup setup = options.setupFor(GameKind::Versus, context_.profiles.roster());
    if (opponent() == Opponent::Remote)
        setup.seating[Seat::Second] = {.kind = Occupant::Kind::Remote,
                                       .name = context_.lobby.rivalName().toStdString()};
    return setup;
}

void MatchPage::retranslate()
{
    TabbedPage::retranslate();
    ui_->retranslateUi(&body());
    showChoices();
}

void MatchPage::showChoices()
{
    const std::array<QWidget*, allOpponents.size()> rivals{ui_->computer, right_, network_};
    for (const Opponent each : allOpponents) {
        rivals[indexOf(each)]->setVisible(each == opponent());
        rounds_[indexOf(each)]->setVisible(each == opponent());
        rules_[indexOf(each)]->setVisible(each == opponent());
    }
    const bool isRemote = opponent() == Opponent::Remote;
    ui_->computerWords->setVisible(!isLow());
    left_->setShared(opponent() == Opponent::Friend);
    left_->setPlayerFixed(context_.lobby.hasGivenName());
    ui_->terms->setVisible(!isRemote || context_.lobby.hostHandshake() != nullptr); // Only the host chooses the terms.
    ui_->start->setVisible(!isRemote);

    const Setup planned = setup();
    showContest(planned.seating);
    rules_[indexOf(opponent())]->setToolTip(GameTexts::aboutRules(planned.rules));
    if (const std::optional<Animal> animal = planned.seating[Seat::Second].animal) {
        const AnimalFace face = AnimalFace::of(*animal);
        ui_->computerHeading->setText(face.name + " · " + AnimalFace::rung(*animal));
        ui_->manner->setText(face.manner);
        ui_->manner->setMinimumHeight(isLow() ? 0 : 2 * fontMetrics().lineSpacing()); // So that Start stays put.
    }
    const QSignalBlocker blocker(ui_->handicap);
    ui_->handicap->setValue(signedStepOf(planned.handicap));
    ui_->handicapMoves->setChecked(planned.handicapMoves);
    for (const Seat seat : allSeats) {
        QLabel* end = seat == Seat::First ? ui_->helpLeft : ui_->helpRight;
        end->setText(
            fontMetrics().elidedText(GameTexts::player(planned.seating, seat), Qt::ElideRight, zoomed(this, 110)));
    }
    QString words = MatchTexts::handicap(planned.seating, planned.handicap);
    if (planned.handicapMoves)
        words = planned.handicap ? words + ' ' + ui_->handicapMoves->toolTip() : ui_->handicapMoves->toolTip();
    ui_->handicapWords->setText(words);
    // The panel keeps its size whatever the words, except in a low window, where Start needs that room.
    ui_->handicapWords->setMinimumHeight(isLow() ? 0 : 3 * fontMetrics().lineSpacing());
    ui_->handicap->setAccessibleDescription(ui_->handicapWords->text());

    QStringList standing;
    if (!isRemote || context_.lobby.hasGivenName())
        standing.append(MatchTexts::tally(planned.seating, context_.profiles.rivalriesOf(planned.seating)));
    if (!isRemote && planned.variant().medals && !planned.isRanked())
        standing.append(planned.rules != planned.info().rules ? tr("Medals need the Modern rules.")
                                                              : tr("Medals need three rounds to win and no handicap."));
    ui_->standing->setText(standing.join('\n').trimmed());
}

void MatchPage::showContest(const Seating& seating)
{
    ui_->contest->setVisible(height() >= 600 && opponent() != Opponent::Remote);
    const Roster& roster = context_.profiles.roster();
    for (const Seat seat : allSeats) {
        const bool isOwn = seating.isLocal(seat) && !seating.isShared();
        const std::optional<PlayerId> id = isOwn ? roster.currentId() : PlayerId::of(seating[seat]);
        const std::optional<Player> player = id ? roster.find(*id) : std::nullopt;
        QString name = player ? roster.shownName(*player) : GameTexts::player(seating, seat);
        int colour = player ? player->sealColour : Player::sealColours - 1;
        if (const std::optional<Animal> animal = seating[seat].animal) {
            name = AnimalFace::of(*animal).inscription;
            colour = AnimalPicker::sealColourOf(*animal);
        }
        (seat == Seat::First ? ui_->leftSeal : ui_->rightSeal)
            ->setPixmap(PlayerButton::sealPicture(name, colour, zoomed(this, 88), devicePixelRatio()));
    }
}

bool MatchPage::isLow() const
{
    return height() < 520;
}

void MatchPage::resizeEvent(QResizeEvent* event)
{
    ui_->panel->setMaximumWidth(zoomed(this, 680));
    ui_->start->setProperty("role", isLow() ? "signpost" : "main");
    applyZoom(*ui_->start);
    setGaps(*ui_->sections, isLow() ? 8 : 16, isLow() ? QMargins(16, 10, 16, 10) : QMargins(26, 20, 26, 20));
    for (SeatPanel* seat : {left_, right_})
        seat->setGap(isLow() ? 3 : 6);
    // The panel sits at the top, so that the buttons stay put as it grows and shrinks.
    setGaps(*ui_->column, 0, {8, isLow() ? 2 : 20, 8, 8});
    showChoices();
    TabbedPage::resizeEvent(event);
}

void MatchPage::proceed()
{
    if (opponent() == Opponent::Remote)
        network_->proceed();
    else
        TabbedPage::proceed();
}

} // namespace fangkuai

#include "moc_MatchPage.cpp"
