#include "window/home/HomePage.h"

#include "data/storage/Profiles.h"
#include "play/session/Session.h"
#include "ui_HomePage.h"
#include "window/home/DoorButton.h"
#include "window/home/NextStepButton.h"
#include "window/kit/Appearance.h"
#include "window/kit/Arrows.h"
#include "window/kit/IconButton.h"
#include "window/kit/PlayerButton.h"
#include "window/kit/Zoom.h"

#include <QKeyEvent>

namespace fangkuai {

HomePage::HomePage(const Context& context, QWidget* parent)
    : Page(parent),
      context_(context),
      ui_(std::make_unique<Ui::HomePage>()),
      next_(new NextStepButton(context.appearance, this)),
      player_(new PlayerButton(PlayerButton::Layout::NameBeside, context.appearance, this)),
      settings_(new IconButton(IconButton::Icon::Settings, this))
{
    ui_->setupUi(this);
    addButtons();
    connect(next_, &QAbstractButton::clicked, this, [this] { take(next_->step()); });
    connect(ui_->aside, &QPushButton::clicked, this, [this] { take(*aside_); });
    linkButton(player_, Screen::Players);
    linkButton(settings_, SettingsTab::Look);

    // Much of what the page shows is read by workers, and may arrive after it is shown.
    const auto follow = [this] {
        if (!isHidden())
            refresh();
    };
    connect(&context.appearance, &Appearance::changed, this, follow);
    connect(&context.archive, &Archive::highScoresChanged, this, follow);
    connect(&context.progressStore, &ProgressStore::changed, this, follow);
    connect(&context.profiles, &Profiles::rosterChanged, this, follow);
    connect(&context.session, &Session::savedGamesFound, this, follow);
}

HomePage::~HomePage() = default;

void HomePage::addButtons()
{
    ui_->steps->insertWidget(0, next_, 0, Qt::AlignHCenter);
    // The doors stay put, whether or not there is a second suggestion.
    QSizePolicy keepsRoom = ui_->aside->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    ui_->aside->setSizePolicy(keepsRoom);
    buttons_ = {next_, ui_->aside};

    for (qsizetype count = Doors::all(context_.preferences.options()).size(); count > 0; --count) {
        auto* door = doors_.emplace_back(new DoorButton(context_.appearance, this));
        ui_->doors->insertWidget(ui_->doors->count() - 1, door);
        connect(door, &QAbstractButton::clicked, this, [this, door] { emit locationRequested(door->location()); });
        buttons_.append(door);
    }
    for (QWidget* button : QWidgetList{player_, settings_}) {
        ui_->corner->insertWidget(ui_->corner->count() - 1, button);
        buttons_.append(button);
    }
    for (QWidget* previous = nullptr; QWidget* button : std::as_const(buttons_)) {
        button->setFocusPolicy(Qt::TabFocus);
        button->installEventFilter(this);
        if (previous != nullptr)
            setTabOrder(previous, button);
        previous = button;
    }
}

void HomePage::take(const NextStep& step)
{
    const NextStep::Target target = step.target; // Taking the step changes what is suggested.
    if (target == NextStep::Target(Location(Screen::NextLesson)))
        context_.progressStore.change([](LearningProgress& learning) { learning.wasOfferedFirstLesson = true; });
    std::visit(Overloaded{[this](Table table) { emit playChosen(table); },
                          [this](GameSlot slot) { emit continueChosen(slot); },
                          [this](const Location& location) { emit locationRequested(location); }},
               target);
}

void HomePage::enter()
{
    refresh();
    next_->setFocus();
}

void HomePage::retranslate()
{
    ui_->retranslateUi(this);
    refresh();
}

void HomePage::refresh()
{
    const Options& options = context_.preferences.options();
    const NextSteps steps(options, context_.session, context_.archive.bests(), context_.progressStore);
    next_->setStep(steps.main());
    aside_ = steps.aside();
    ui_->aside->setText(aside_ ? QString(aside_->title).replace('&', "&&") + " ›" : QString());
    ui_->aside->setVisible(aside_.has_value());
    for (qsizetype index = 0; const Door& door : Doors::all(options))
        doors_[index++]->setDoor(door);

    ui_->logo->setTheme(context_.appearance.theme());
    player_->setPlayer(context_.profiles.roster(), context_.profiles.roster().current());
    player_->setToolTip(tr("Change or add a player"));
    player_->setAccessibleDescription(player_->toolTip());
    settings_->setName(tr("Settings"));
}

void HomePage::resizeEvent(QResizeEvent* event)
{
    arrange();
    Page::resizeEvent(event);
}

void HomePage::changeEvent(QEvent* event)
{
    // The call is queued, so that the new font has reached every child by then.
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &HomePage::arrange, Qt::QueuedConnection);
    Page::changeEvent(event);
}

void HomePage::arrange()
{
    // Each size lies between that for the lowest window and that for a roomy one.
    const qreal room = std::clamp((height() / zoomOf(this) - 375) / (640 - 375), 0.0, 1.0);
    const auto between = [room](qreal low, qreal roomy) { return qRound(std::lerp(low, roomy, room)); };
    ui_->logo->setTileSize(zoomed(this, between(6, 15)));
    next_->setFixedSize(zoomed(this, 500), zoomed(this, between(80, 104)));
    for (DoorButton* door : std::as_const(doors_))
        door->setDiameter(zoomed(this, between(62, 96)));
    settings_->setFixedSize(QSize(1, 1) * zoomed(this, 36));
    const int margin = between(6, 14);
    setGaps(*ui_->column, between(0, 6), {margin, margin, margin, margin});
    setGaps(*ui_->doors, between(8, width() < zoomed(this, 760) ? 8 : 28));
}

void HomePage::moveFocus(const QWidget& from, const QKeyEvent& arrow)
{
    // From the steps, any arrow toward the doors leads to the first, however wide the window or the font is.
    if (&from != next_ && &from != ui_->aside)
        focusNeighbour(from, arrow, buttons_);
    else if (isHorizontalArrow(arrow))
        doors_.front()->setFocus(Qt::TabFocusReason);
    else
        focusNeighbour(from, arrow, {player_, next_, ui_->aside, doors_.front()});
}

bool HomePage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    auto* button = qobject_cast<QAbstractButton*>(watched);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (isEnter(key) && !key.isAutoRepeat())
        button->click();
    else if (isArrow(key))
        moveFocus(*button, key);
    return isEnter(key) || isArrow(key);
}

} // namespace fangkuai

#include "moc_HomePage.cpp"
