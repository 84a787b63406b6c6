#include "window/viewer/ViewerPage.h"

#include "data/import/FumenTranscript.h"
#include "play/replays/ReplayPlayer.h"
#include "ui_ViewerPage.h"
#include "window/board/BoardWidget.h"
#include "window/kit/Appearance.h"
#include "window/kit/Arrows.h"
#include "window/kit/MatchScene.h"
#include "window/kit/MatchView.h"
#include "window/kit/Prompts.h"
#include "window/text/Numbers.h"
#include "window/viewer/MeButton.h"
#include "window/viewer/ReviewPanel.h"
#include "window/viewer/TranscriptScene.h"

#include <QKeyEvent>
#include <QShortcut>

namespace fangkuai {

ViewerPage::ViewerPage(const Context& context, QWidget* parent)
    : Page(parent),
      context_(context),
      player_(context.replayPlayer),
      ui_(std::make_unique<Ui::ViewerPage>()),
      view_(new MatchView(context.appearance, context.preferences, this)),
      reviewPanel_(
          new ReviewPanel(context.backgroundReview, context.archive, context.progressStore, context.appearance, this)),
      me_(new MeButton(context.preferences, context.importReview, this)),
      scenes_(player_, *reviewPanel_, context.preferences)
{
    ui_->setupUi(this);
    ui_->stage->addWidget(view_, 3);
    ui_->stage->addWidget(reviewPanel_, 2);
    ui_->row->insertWidget(ui_->row->indexOf(ui_->changeSides), me_);
    setTabOrder(ui_->timeline, me_);
    reviewPanel_->hide();
    connectTransport();
    connectReview();
    connectClipping();
    connect(ui_->back, &QPushButton::clicked, this, &Page::backRequested);

    connect(&player_, &ReplayPlayer::advanced, this, &ViewerPage::redraw);
    connect(&player_, &ReplayPlayer::jumped, view_, &MatchView::clearEffects);
    connect(&player_, &ReplayPlayer::happened, this, &ViewerPage::showEffects);
    connect(&context.appearance, &Appearance::changed, this, &ViewerPage::applyAppearance);

    connect(ui_->takeOver, &QPushButton::clicked, this, [this] {
        const Millis time = player_.playhead().now();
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
    connect(reviewPanel_, &ReviewPanel::declineFound, this, [this](Millis at) {
        player_.setPlaying(false);
        player_.seek(at);
    });
    connect(reviewPanel_, &ReviewPanel::mistakesChosen, this, [this](const std::vector<coach::Mistake>& mistakes) {
        emit mistakesChosen(mistakes, !player_.transcriptCursor() || me_->isChecked());
    });
    connect(reviewPanel_, &ReviewPanel::lessonChosen, this, &ViewerPage::lessonChosen);
    connect(ui_->timeline, &Timeline::mistakeClicked, reviewPanel_, &ReviewPanel::chooseMistake);
    connect(&player_, &ReplayPlayer::jumped, this, [this] {
        if (reviewPanel_->chosenMoment() != player_.playhead().now())
            reviewPanel_->clearChoice();
    });
    connect(&player_, &ReplayPlayer::playingChanged, this, [this](bool playing) {
        if (playing)
            reviewPanel_->clearChoice();
        redraw();
    });
}

void ViewerPage::connectClipping()
{
    const auto startHere = [this] { trimClip(&Stretch::startAt); };
    const auto endHere = [this] { trimClip(&Stretch::endAt); };
    connect(ui_->clip, &QPushButton::toggled, this, &ViewerPage::setClipping);
    connect(ui_->clipBar, &ClipBar::startRequested, this, startHere);
    connect(ui_->clipBar, &ClipBar::endRequested, this, endHere);
    connect(ui_->clipBar, &ClipBar::saveRequested, this, &ViewerPage::saveClip);
    connect(ui_->timeline, &Timeline::startDragged, this, startHere);
    connect(ui_->timeline, &Timeline::endDragged, this, endHere);
}

void ViewerPage::showChoice()
{
    if (const std::optional<Millis> moment = reviewPanel_->chosenMoment()) {
        player_.setPlaying(false);
        if (player_.playhead().now() != *moment)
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
    player_.load(std::move(replayCursor));
    followGame();
    player_.setPlaying(true);
}

void ViewerPage::open(const TranscriptCursor& cursor, bool plays)
{
    ui_->review->setChecked(false);
    player_.load(cursor);
    followGame();
    player_.seek(cursor.now());
    player_.setPlaying(plays);
}

void ViewerPage::followGame()
{
    scenes_.reset();
    ui_->clip->setChecked(false);
    ui_->changeSides->setVisible(scenes_.hasRival());
    ui_->timeline->setMaximum(static_cast<int>(player_.playhead().length().count()));
    ui_->speed->setCurrentIndex(ui_->speed->findData(1.0));
    followSide();
    redraw();
}

void ViewerPage::followSide()
{
    const std::optional<TranscriptCursor>& imported = player_.transcriptCursor();
    me_->setPlayer(imported ? imported->file() : nullptr, imported ? imported->game().name : QString());
    ui_->takeOver->setEnabled(!imported || !imported->transcript().turns.empty());
}

void ViewerPage::showEffects(const Event& event)
{
    if (const std::optional<TranscriptCursor>& imported = player_.transcriptCursor()) {
        BoardWidget& board = event.seat == Seat::First ? view_->ownBoard() : view_->rivalBoard();
        for (const Effect& effect : TranscriptScene::effectsOf(*imported, event))
            board.addEffect(effect);
    } else {
        view_->showEffects(player_.replayCursor().match(), event);
    }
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
    player_.load(ReplayCursor(Replay())); // The largest replay takes over 100 MB.
    followGame();
}

void ViewerPage::setReviewing(bool reviewing)
{
    if (const std::optional<TranscriptCursor>& imported = player_.transcriptCursor(); reviewing && imported)
        reviewPanel_->start({imported->file(), &imported->transcript()});
    else if (reviewing)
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
    player_.changeSides(this, [this] {
        followSide();
        setReviewing(ui_->review->isChecked());
    });
}

/// The whole game is played through again, which for a long one is too slow for this thread.
void ViewerPage::copyAsFumen()
{
    const auto write = [replay = player_.replayCursor().replay(),
                        imported = player_.transcriptCursor()](const std::stop_token& stop) {
        return imported ? FumenTranscript::write(imported->transcript()) : FumenReplay::of(replay, stop);
    };
    copier_.replace(write, [this](const FumenReplay& fumen) {
        const QString news = tr("Copied the first %n piece(s). A fumen has no room for more.", nullptr, fumen.pieces);
        copyToClipboard(fumen.text, *ui_->copy, fumen.isWhole ? QString() : news);
    });
}

void ViewerPage::setClipping(bool clipping)
{
    const Playhead& playhead = player_.playhead();
    if (ui_->clipBar->isAncestorOf(focusWidget()))
        setFocus();
    ui_->clipBar->setStretch(clipping ? std::optional(Stretch(playhead.now(), playhead.length())) : std::nullopt);
    // The timeline needs the room.
    ui_->copy->setHidden(clipping);
    if (clipping)
        player_.setPlaying(false);
    redraw();
}

void ViewerPage::trimClip(void (Stretch::*moveEnd)(Millis))
{
    // A key may open the bar too, and the replay then plays on toward the other end.
    const bool wasPlaying = player_.isPlaying();
    ui_->clip->setChecked(true);
    player_.setPlaying(wasPlaying);
    Stretch stretch = ui_->clipBar->stretch().value();
    (stretch.*moveEnd)(player_.playhead().now());
    ui_->clipBar->setStretch(stretch);
    reviewPanel_->clearChoice();
    redraw();
}

void ViewerPage::saveClip()
{
    player_.setPlaying(false);
    const Theme& theme = context_.appearance.theme();
    if (const coach::Mistake* mistake = reviewPanel_->chosenMistake())
        Clips::save(this, theme, mistake->problem, mistake->advice.variation, mistake->played.plan.placement.piece);
    else
        Clips::save(this, theme, scenes_.filming(ui_->clipBar->stretch().value()));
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
    scenes_.updateLegend();
    redraw();
}

void ViewerPage::redraw()
{
    // The review is of the viewpoint's seat, and needs the room.
    const auto rival = reviewPanel_->isHidden() ? MatchView::Rival::Equal : MatchView::Rival::Small;
    const Match& match = player_.replayCursor().match();
    if (player_.transcriptCursor())
        view_->present(scenes_.of(Seat::First),
                       scenes_.hasRival() ? std::optional(scenes_.of(Seat::Second)) : std::nullopt, rival);
    else
        view_->present(match, [this](Seat seat) { return scenes_.of(seat); }, rival);
    setScenery(MatchScene::sceneryOf(match));

    const bool showsLine = reviewPanel_->chosenMistake() != nullptr;
    ui_->clipBar->setOffersLine(showsLine);
    ui_->timeline->setStretch(showsLine ? std::nullopt : ui_->clipBar->stretch());

    const Playhead& playhead = player_.playhead();
    const QSignalBlocker blocker(ui_->timeline);
    ui_->timeline->setValue(static_cast<int>(playhead.now().count()));
    ui_->time->setText(timeText(playhead.now()) + " / " + timeText(playhead.length()));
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
        if (event->isAutoRepeat())
            break;
        if (auto* focused = qobject_cast<QPushButton*>(focusWidget()))
            focused->click();
        else if (ui_->clip->isChecked() && isEnter(*event))
            saveClip();
        else
            ui_->play->click();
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
    case Qt::Key_Delete:
        if (!event->isAutoRepeat())
            reviewPanel_->dismissMistake();
        break;
    case Qt::Key_S:
        changeSides();
        break;
    case Qt::Key_C:
        if (!event->isAutoRepeat())
            ui_->clip->toggle();
        break;
    case Qt::Key_I:
        trimClip(&Stretch::startAt);
        break;
    case Qt::Key_O:
        trimClip(&Stretch::endAt);
        break;
    case Qt::Key_Home:
        player_.seek({});
        break;
    case Qt::Key_End:
        player_.seek(player_.playhead().length());
        break;
    case Qt::Key_Escape:
        if (!event->isAutoRepeat())
            (ui_->clip->isChecked() ? ui_->clip : ui_->back)->click();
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
