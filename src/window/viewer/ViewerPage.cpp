#include "window/viewer/ViewerPage.h"

#include "data/formats/FumenReplay.h"
#include "data/storage/Preferences.h"
#include "platform/input/KeyLabels.h"
#include "play/replays/ReplayPlayer.h"
#include "ui_ViewerPage.h"
#include "window/kit/Appearance.h"
#include "window/kit/MatchScene.h"
#include "window/kit/MatchView.h"
#include "window/kit/Prompts.h"
#include "window/text/GameTexts.h"
#include "window/text/Numbers.h"
#include "window/viewer/ReviewPanel.h"

#include <QKeyEvent>
#include <QShortcut>

namespace fangkuai {

ViewerPage::ViewerPage(const Context& context, QWidget* parent)
    : Page(parent),
      context_(context),
      player_(context.replayPlayer),
      ui_(std::make_unique<Ui::ViewerPage>()),
      view_(new MatchView(context.appearance, context.preferences, this)),
      reviewPanel_(new ReviewPanel(context.backgroundReview, context.archive, context.appearance, this))
{
    ui_->setupUi(this);
    ui_->stage->addWidget(view_, 3);
    ui_->stage->addWidget(reviewPanel_, 2);
    reviewPanel_->hide();
    connectTransport();
    connectReview();
    connect(ui_->back, &QPushButton::clicked, this, &Page::backRequested);

    connect(&player_, &ReplayPlayer::advanced, this, &ViewerPage::redraw);
    connect(&player_, &ReplayPlayer::jumped, view_, &MatchView::clearEffects);
    connect(&player_, &ReplayPlayer::happened, this,
            [this](const Event& event) { view_->showEffects(player_.replayCursor().match(), event); });
    connect(&context.appearance, &Appearance::changed, this, &ViewerPage::applyAppearance);

    connect(ui_->takeOver, &QPushButton::clicked, this, [this] {
        const Millis time = player_.replayCursor().now();
        player_.setPlaying(false);
        emit takeOverRequested(time);
    });
    connect(ui_->changeSides, &QPushButton::clicked, this, &ViewerPage::changeSides);
    connect(ui_->copy, &QPushButton::clicked, this, &ViewerPage::copyAsFumen);
    connect(new QShortcut(Qt::CTRL | Qt::Key_C, this), &QShortcut::activated, ui_->copy, &QPushButton::click);
    ui_->timeline->setTheme(context.appearance.theme());
    ViewerPage::retranslate();
}

ViewerPage::~ViewerPage() = default;

void ViewerPage::connectTransport()
{
    for (const double speed : ReplayPlayer::speeds)
        ui_->speed->addItem(locale().toString(speed) + " ×", speed);
    connect(ui_->speed, &QComboBox::currentIndexChanged, this,
            [this] { player_.setSpeed(ui_->speed->currentData().toDouble()); });
    connect(ui_->play, &QPushButton::clicked, this, [this] { player_.setPlaying(!player_.isPlaying()); });
    connect(ui_->previous, &QPushButton::clicked, &player_, &ReplayPlayer::stepBack);
    connect(ui_->next, &QPushButton::clicked, &player_, &ReplayPlayer::stepForward);
    connect(ui_->timeline, &QSlider::valueChanged, this, [this](int time) { player_.seek(Millis(time)); });
    connect(&player_, &ReplayPlayer::playingChanged, this, &ViewerPage::updatePlayButton);
}

void ViewerPage::connectReview()
{
    connect(ui_->review, &QPushButton::toggled, this, &ViewerPage::setReviewing);
    connect(reviewPanel_, &ReviewPanel::cancelRequested, ui_->review, &QPushButton::toggle);
    connect(reviewPanel_, &ReviewPanel::reviewed, ui_->timeline, &Timeline::setReview);
    connect(reviewPanel_, &ReviewPanel::timed, ui_->timeline, &Timeline::setTempo);
    connect(reviewPanel_, &ReviewPanel::choiceChanged, this, &ViewerPage::showChoice);
    connect(reviewPanel_, &ReviewPanel::mistakesChosen, this, &ViewerPage::mistakesChosen);
    connect(reviewPanel_, &ReviewPanel::lessonChosen, this, &ViewerPage::lessonChosen);
    connect(ui_->timeline, &Timeline::mistakeClicked, reviewPanel_, &ReviewPanel::chooseMistake);
    connect(&player_, &ReplayPlayer::jumped, this, [this] {
        if (reviewPanel_->chosenMoment() != player_.replayCursor().now())
            reviewPanel_->dismissChoice();
    });
    connect(&player_, &ReplayPlayer::playingChanged, this, [this](bool playing) {
        if (playing)
            reviewPanel_->dismissChoice();
    });
}

void ViewerPage::showChoice()
{
    if (const std::optional<Millis> moment = reviewPanel_->chosenMoment()) {
        player_.setPlaying(false);
        if (player_.replayCursor().now() != *moment)
            player_.seek(*moment);
        view_->clearEffects();
    }
    redraw();
}

void ViewerPage::enter()
{
    setFocus();
}

void ViewerPage::open(ReplayCursor replayCursor)
{
    ui_->review->setChecked(false);
    legend_.clear();
    originalSeating_ = replayCursor.replay().setup.seating;
    ui_->changeSides->setVisible(originalSeating_.seats().size() > 1);
    player_.load(std::move(replayCursor));
    ui_->timeline->setMaximum(static_cast<int>(player_.replayCursor().length().count()));
    ui_->speed->setCurrentIndex(ui_->speed->findData(1.0));
    updateLegend();
    player_.setPlaying(true);
}

void ViewerPage::startReview()
{
    // The coach judges nothing from before a take-over.
    const Replay& replay = player_.replayCursor().replay();
    if (const std::optional<std::size_t> takeOver = replay.lastTakeOver())
        player_.seek(replay.log[*takeOver].at);
    ui_->review->setChecked(true);
}

void ViewerPage::release()
{
    ui_->review->setChecked(false);
    legend_.clear();
    originalSeating_ = {};
    player_.load(ReplayCursor(Replay())); // The largest replay takes over 100 MB.
}

void ViewerPage::setReviewing(bool reviewing)
{
    if (reviewing)
        reviewPanel_->start(player_.replayCursor().replay());
    else
        reviewPanel_->cancel();
    if (reviewPanel_->isAncestorOf(focusWidget()))
        setFocus();
    reviewPanel_->setVisible(reviewing);
    redraw();
}

void ViewerPage::changeSides()
{
    if (ui_->changeSides->isHidden())
        return;
    player_.changeSides(this, [this] { setReviewing(ui_->review->isChecked()); });
}

/// The whole game is played through again, which for a long one is too slow for this thread.
void ViewerPage::copyAsFumen()
{
    const auto write = [replay = player_.replayCursor().replay()](const std::stop_token& stop) {
        return FumenReplay::of(replay, stop);
    };
    copier_.replace(write, [this](const FumenReplay& fumen) {
        const QString news = tr("Copied the first %n piece(s). A fumen has no room for more.", nullptr, fumen.pieces);
        copyToClipboard(fumen.text, *ui_->copy, fumen.isWhole ? QString() : news);
    });
}

void ViewerPage::retranslate()
{
    ui_->retranslateUi(this);
    setAccessibleName(tr("Replay"));
    updatePlayButton();
}

void ViewerPage::updatePlayButton()
{
    ui_->play->setText(player_.isPlaying() ? tr("Pause") : tr("Play"));
}

void ViewerPage::applyAppearance()
{
    ui_->timeline->setTheme(context_.appearance.theme());
    updateLegend();
}

void ViewerPage::updateLegend()
{
    const Rules& rules = *player_.replayCursor().match().info().rules;
    legend_ = MatchScene::legend(MatchScene::actionControls(rules), rules,
                                 Bindings(context_.preferences.options().keys), Scheme::Keyboard, KeyLabels());
    // A replay knows the action, not which of its keys was used.
    for (LegendRow& row : legend_)
        row.keys.resize(1);
    redraw();
}

void ViewerPage::redraw()
{
    const ReplayCursor& replayCursor = player_.replayCursor();
    // The review is of the viewpoint's seat, and needs the room.
    const auto rival = reviewPanel_->isHidden() ? MatchView::Rival::Equal : MatchView::Rival::Small;
    const auto sceneOfSeat = [this](Seat seat) { return sceneFor(seat); };
    view_->present(replayCursor.match(), sceneOfSeat, rival);
    setScenery(MatchScene::sceneryOf(replayCursor.match()));
    const QSignalBlocker blocker(ui_->timeline);
    ui_->timeline->setValue(static_cast<int>(replayCursor.now().count()));
    ui_->time->setText(timeText(replayCursor.now()) + " / " + timeText(replayCursor.length()));
}

Scene ViewerPage::sceneFor(Seat seat) const
{
    const ReplayCursor& replayCursor = player_.replayCursor();
    const bool isOwn = seat == replayCursor.match().viewpoint();
    const std::optional<Scene> variation = isOwn ? reviewPanel_->variationScene() : std::nullopt;
    Scene scene =
        variation ? *variation : MatchScene::ofReplay(replayCursor.match(), seat, context_.preferences.options().ghost);
    if (originalSeating_.seats().size() > 1)
        scene.title = GameTexts::player(originalSeating_, seat);
    scene.shape.hasMeter = replayCursor.match().seats().size() > 1;
    if (variation)
        return scene;
    if (!isOwn && !reviewPanel_->isHidden()) {
        scene.shape.hasPanels = false;
        scene.banner.clear();
        return scene;
    }
    if (isOwn)
        scene.subtitle = tr("Replay");
    if (reviewPanel_->isHidden())
        scene.legend = legend_;
    scene.keysLabel = tr("Keys pressed");
    scene.shape.hasLegend = !scene.legend.isEmpty();
    scene.shape.compact = scene.shape.compact && reviewPanel_->isHidden();
    const QList<Control> controls = MatchScene::actionControls(*replayCursor.match().info().rules);
    for (qsizetype i = 0; i < scene.legend.size(); ++i)
        scene.legend[i].pressed = player_.showsPressed(seat, allActions[indexOf(controls[i])]);
    if (const std::optional<Piece> place = reviewPanel_->chosenPlace())
        scene.outline(replayCursor.match().info().rules->cells(*place));
    if (!replayCursor.replay().isFinished() && replayCursor.now() >= replayCursor.length())
        scene.caption = tr("The file ends here: it was cut short, or the game was not finished.");
    return scene;
}

bool ViewerPage::event(QEvent* event)
{
    // Only the active window is told when the keyboard layout changes.
    if (isVisible() && (event->type() == QEvent::KeyboardLayoutChange || event->type() == QEvent::WindowActivate))
        updateLegend();
    return Page::event(event);
}

void ViewerPage::keyPressEvent(QKeyEvent* event)
{
    const auto moveDown = [this](int step) {
        if (!reviewPanel_->chooseNext(step))
            ui_->speed->setCurrentIndex(std::clamp(ui_->speed->currentIndex() - step, 0, ui_->speed->count() - 1));
    };
    switch (event->key()) {
    case Qt::Key_Space:
    case Qt::Key_P:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (auto* focused = qobject_cast<QPushButton*>(focusWidget()); !event->isAutoRepeat())
            (focused != nullptr ? focused : ui_->play)->click();
        break;
    case Qt::Key_Left:
        if (!reviewPanel_->step(-1))
            player_.stepBack();
        break;
    case Qt::Key_Right:
        if (!reviewPanel_->step(1))
            player_.stepForward();
        break;
    case Qt::Key_Up:
        moveDown(-1);
        break;
    case Qt::Key_Down:
        moveDown(1);
        break;
    case Qt::Key_L:
        reviewPanel_->learn();
        break;
    case Qt::Key_S:
        changeSides();
        break;
    case Qt::Key_Home:
        player_.seek({});
        break;
    case Qt::Key_End:
        player_.seek(player_.replayCursor().length());
        break;
    case Qt::Key_Escape:
        if (!event->isAutoRepeat())
            ui_->back->click();
        break;
    default:
        Page::keyPressEvent(event);
    }
}

void ViewerPage::hideEvent(QHideEvent* event)
{
    player_.setPlaying(false);
    Page::hideEvent(event);
}

} // namespace fangkuai

#include "moc_ViewerPage.cpp"
