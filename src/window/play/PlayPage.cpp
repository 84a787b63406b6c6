#include "window/play/PlayPage.h"

#include "data/journey/Journey.h"
#include "play/practice/PracticeMode.h"
#include "play/session/Session.h"
#include "window/board/BoardWidget.h"
#include "window/kit/Arrows.h"
#include "window/kit/MatchScene.h"
#include "window/kit/MatchView.h"
#include "window/play/BoardButtons.h"
#include "window/play/Milestones.h"
#include "window/play/PauseCard.h"
#include "window/play/ResultCard.h"
#include "window/play/StageCard.h"
#include "window/play/StagePointer.h"
#include "window/practice/PracticePanel.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>

namespace fangkuai {
namespace {

using State = GameEngine::State;

/// Hides \a widget and deletes it later, because it may be the sender of the signal that is being handled.
void dismiss(QWidget* widget)
{
    if (widget != nullptr) {
        widget->hide();
        widget->deleteLater();
    }
}

} // namespace

PlayPage::PlayPage(const Context& context, QWidget* parent)
    : BoardPage(context, context.session.engine(), parent),
      context_(context),
      grid_(new QGridLayout(this)),
      boardRow_(new QHBoxLayout),
      pointer_(new StagePointer(context.session, view().ownBoard())),
      scenes_(context.session, context.practiceMode, context.preferences, context.gamepads),
      confirmations_(context.session, *this)
{
    grid_->setContentsMargins({});
    grid_->addLayout(boardRow_, 0, 0);
    boardRow_->setSpacing(0);
    boardRow_->addStretch();
    boardRow_->addWidget(&view(), 1);
    boardRow_->addStretch();
    PlayPage::retranslate();

    new Milestones(context.session, context.archive, view().ownBoard(), this);
    connect(&mashGuard_, &MashGuard::expired, this, [this] {
        if (isVisible()) // A hidden page must not take the focus from the one that the player has opened meanwhile.
            enter();
    });

    Session& session = context.session;
    connect(&session.engine(), &GameEngine::started, this, &PlayPage::beginGame);
    connect(&session.engine(), &GameEngine::stateChanged, this, &PlayPage::followState);
    connect(&session.engine(), &GameEngine::started, this, &Page::commandsChanged);
    connect(&session.engine(), &GameEngine::stateChanged, this, &Page::commandsChanged);
    connect(&session.engine(), &GameEngine::scoreChanged, this, &Page::commandsChanged);
    connect(&session, &Session::remoteChanged, this, &Page::commandsChanged);
    connect(&session.input(), &InputRouter::commanded, this, &PlayPage::handleControl);
    finaleTimer_.setSingleShot(true);
    connect(&finaleTimer_, &QTimer::timeout, this, &PlayPage::showStageCard);
    noteTimer_.setSingleShot(true);
    connect(&noteTimer_, &QTimer::timeout, this, [this] { showNote({}); });
    connect(&session.input(), &InputRouter::refused, this,
            [this](Action action) { showNote(scenes_.refusalText(action)); });
    connect(&session, &Session::finished, this, &PlayPage::showResult);
    connect(&session.input(), &InputRouter::schemesChanged, this, &PlayPage::present);
    connect(&session.hints(), &Hints::changed, this, &PlayPage::redraw);

    connect(pointer_, &PiecePointer::moved, this, &PlayPage::redraw);

    PracticeMode& mode = context.practiceMode;
    connect(&mode.practice, &Practice::changed, this, &PlayPage::redraw);
    connect(&mode.guide, &PerfectClearGuide::changed, this, &PlayPage::redraw);
    connect(&mode.pager, &FumenPager::changed, this, &PlayPage::redraw);
    connect(&view().ownBoard(), &BoardWidget::cellTouched, this, [this, &mode](Point cell, Qt::MouseButtons buttons) {
        if (context_.session.offersEdits())
            mode.practice.touch(cell, buttons.testFlag(Qt::RightButton));
        else if (!context_.session.isStage())
            showNote(scenes_.keysText());
    });
    connect(&view().ownBoard(), &BoardWidget::touchEnded, &mode.practice, &Practice::endStroke);
}

void PlayPage::enter()
{
    if (card_ && !mashGuard_.isActive())
        card_->enter();
    else
        setFocus();
}

void PlayPage::setFromReplay(bool isFromReplay)
{
    isFromReplay_ = isFromReplay;
    if (practicePanel_)
        practicePanel_->setOffersReplay(isFromReplay);
}

void PlayPage::retranslate()
{
    setAccessibleName(tr("Game"));
}

void PlayPage::beginGame()
{
    scenes_.setNote({});
    present();
    setUpControls();
    followState();
}

void PlayPage::setUpControls()
{
    Session& session = context_.session;
    dismiss(buttons_);
    buttons_ = new BoardButtons(session, context_.preferences,
                                session.seating().seats().size() > 1 ? view().rivalBoard() : view().ownBoard());
    buttons_->setHidden(!card_.isNull());
    connect(buttons_, &BoardButtons::pauseChosen, this, [this] { perform(PageCommand::Pause); });
    connect(buttons_, &BoardButtons::homeChosen, this, [this] { emit locationRequested(Screen::Home); });

    if (!session.offersEdits()) {
        dismiss(std::exchange(practicePanel_, nullptr));
    } else if (!practicePanel_) {
        practicePanel_ =
            new PracticePanel(session, context_.practiceMode, context_.appearance, context_.progressStore, this);
        connect(practicePanel_, &PracticePanel::restartRequested, this, [this] { perform(PageCommand::Restart); });
        connect(practicePanel_, &PracticePanel::rulesRequested, this,
                [this] { emit locationRequested(CustomTab::Practice); });
        connect(practicePanel_, &PracticePanel::oddsRequested, this, [this] { emit locationRequested(Screen::Odds); });
        connect(practicePanel_, &PracticePanel::reviewRequested, this, &PlayPage::fumenReviewRequested);
        connect(practicePanel_, &PracticePanel::replayRequested, this, [this] {
            context_.session.leave();
            emit backRequested();
        });
        practicePanel_->setOffersReplay(isFromReplay_);
        connect(practicePanel_, &PracticePanel::used, this, &PlayPage::enter);
        boardRow_->insertWidget(boardRow_->count() - 1, practicePanel_);
    }
    limitBoardWidth();
}

/// Limits the board's width, so that the practice panel stays next to it in a wide window.
void PlayPage::limitBoardWidth()
{
    view().setMaximumWidth(practicePanel_ ? height() * 11 / 10 : QWIDGETSIZE_MAX);
}

void PlayPage::resizeEvent(QResizeEvent* event)
{
    limitBoardWidth();
    BoardPage::resizeEvent(event);
}

void PlayPage::followState()
{
    if (context_.session.engine().state() == State::Over)
        return; // showResult() sets the card.
    finaleTimer_.stop();
    mashGuard_.stop();
    const std::optional<PauseReason> reason = context_.session.pauseControl().reason();
    if (!reason) {
        setCard(nullptr);
    } else if (qobject_cast<PauseCard*>(card_) == nullptr) {
        if (reason != PauseReason::Asked && !isInterruption(*reason))
            mashGuard_.start();
        view().clearEffects();
        auto* card = new PauseCard(context_.session, scenes_, this);
        connect(card, &PauseCard::toolsChosen, this, &PlayPage::focusPracticePanel);
        connect(card, &PauseCard::quitChosen, this, &PlayPage::quitRequested);
        setCard(card);
    }
}

void PlayPage::focusPracticePanel()
{
    perform(PageCommand::Resume);
    practicePanel_->enter();
}

void PlayPage::showResult(const Result& result)
{
    mashGuard_.start(context_.session.seating().isShared() ? MashGuard::quietAfterMatch : MashGuard::usualQuiet);
    const Match& match = context_.session.engine().match();
    if (stageOf(match.setup()) == nullptr)
        setCard(new ResultCard(context_, result, this));
    else if (match.outcome() == Outcome::Completed)
        showFinale();
    else
        showStageCard();
}

/// The lanterns that were not needed fly too, and the player has a moment to see them or the finished picture.
void PlayPage::showFinale()
{
    const Match& match = context_.session.engine().match();
    const bool hasLanterns = std::holds_alternative<goals::FreeLanterns>(match.setup().goal);
    for (const Seat seat : hasLanterns ? match.seats() : std::span<const Seat>()) {
        for (const Point lantern : match.goalCells(seat).open())
            view().showEffects(match,
                               {.kind = Event::Kind::LanternFreed, .at = match.now(), .seat = seat, .cell = lantern});
    }
    finaleTimer_.start(std::chrono::milliseconds(match.setup().stage.goalCells.empty() ? 700 : 1700));
}

void PlayPage::showStageCard()
{
    setCard(new StageCard(context_, *stageOf(context_.session.engine().match().setup()), this));
}

void PlayPage::setCard(Card* card)
{
    if (card == card_)
        return;
    if (card_ && card_->isAncestorOf(focusWidget()))
        setFocus();
    dismiss(std::exchange(card_, card));
    if (buttons_)
        buttons_->setHidden(card != nullptr);
    if (card == nullptr)
        return;
    connect(card, &Card::locationRequested, this, &Page::locationRequested);
    connect(card, &Card::commandRequested, this, &Page::perform);
    grid_->addWidget(card, 0, 0);
    card->show();
    // If Alt has just given the menu bar the focus, it keeps it, and hands it back when it is done.
    if (!isHidden() && qobject_cast<QMenuBar*>(QApplication::focusWidget()) == nullptr)
        enter();
}

void PlayPage::present()
{
    scenes_.updateLegends();
    if (auto* pauseCard = qobject_cast<PauseCard*>(card_))
        pauseCard->showKeys(scenes_);
    redraw();
}

void PlayPage::redraw()
{
    const Match& match = context_.session.engine().match();
    view().present(match, [&](Seat seat) {
        return seat == match.viewpoint() ? pointer_->aimed(scenes_.of(seat)) : scenes_.of(seat);
    });
    setScenery(MatchScene::sceneryOf(match));
}

bool PlayPage::canPerform(PageCommand command) const
{
    const Session& session = context_.session;
    const PauseControl& pause = session.pauseControl();
    switch (command) {
    case PageCommand::Pause: // Opening the menu has paused the game by the time that the player chooses Pause in it.
        return session.engine().isUnderway() && (!pause.reason() || pause.canResume());
    case PageCommand::Resume:
        return pause.canResume();
    case PageCommand::Restart:
        return session.offersRestart();
    case PageCommand::EndGame:
        return session.offersEnding();
    case PageCommand::Hint:
        return session.offersHints();
    case PageCommand::SendGarbage:
        return session.offersEdits();
    case PageCommand::Undo:
    case PageCommand::Redo:
        break;
    }
    return session.offersUndo();
}

void PlayPage::execute(PageCommand command)
{
    Session& session = context_.session;
    switch (command) {
    case PageCommand::Pause:
        session.pauseControl().pause();
        break;
    case PageCommand::Resume:
        session.pauseControl().resume();
        break;
    case PageCommand::Restart:
        restart();
        break;
    case PageCommand::EndGame:
        session.endGame();
        break;
    case PageCommand::Hint:
        confirmations_.hint();
        break;
    case PageCommand::Undo:
        session.undo();
        break;
    case PageCommand::Redo:
        session.redo();
        break;
    case PageCommand::SendGarbage:
        context_.practiceMode.practice.sendGarbage();
        break;
    }
}

/// Practice goes back to its starting position instead of restarting. That can be undone, so it needs no confirmation.
void PlayPage::restart()
{
    if (context_.session.offersEdits()) {
        context_.practiceMode.practice.retry();
        context_.session.pauseControl().resume();
    } else {
        confirmations_.restart();
    }
}

void PlayPage::handleControl(Control control)
{
    // In a pause, only the keys of the card's own buttons do anything.
    if (!canPerform(PageCommand::Resume) || control == Control::Restart)
        perform(commandOf(control));
    else if (control == Control::Pause)
        perform(PageCommand::Resume);
}

void PlayPage::showNote(const QString& note)
{
    scenes_.setNote(note);
    if (!note.isEmpty())
        noteTimer_.start(std::chrono::seconds(3));
    redraw();
}

bool PlayPage::routePadButton(int pad, PadButton button, bool down)
{
    Session& session = context_.session;
    const bool isInPanel = practicePanel_ && practicePanel_->isAncestorOf(QApplication::focusWidget());
    if (down && (!session.engine().isUnderway() || session.pauseControl().reason() || isInPanel))
        return false;
    session.input().route(pad, button, down);
    return true;
}

bool PlayPage::routeKey(const QKeyEvent& key)
{
    return context_.session.input().route(key);
}

bool PlayPage::claimsKey(const QKeyEvent& key) const
{
    return !card_ && context_.session.input().claims(key);
}

bool PlayPage::claimsTab() const
{
    return context_.session.engine().isUnderway();
}

void PlayPage::keyPressEvent(QKeyEvent* event)
{
    if (guardAgainstMashing(*event))
        return;
    if (event->key() == Qt::Key_Escape) {
        if (!event->isAutoRepeat())
            escape();
        return;
    }
    if (!isTyping() && playKey(*event))
        return;
    // Enter resumes at once, even while the guard keeps the focus from the pause card.
    if (isEnter(*event) && mashGuard_.isActive() && !event->isAutoRepeat())
        perform(PageCommand::Resume);
    else
        BoardPage::keyPressEvent(event);
}

void PlayPage::escape()
{
    if (context_.session.engine().isUnderway())
        handleControl(Control::Pause);
    else
        emit locationRequested(context_.session.isStage() ? Location(JourneyTab::Scroll) : Screen::Home);
}

/// Whether a text field has the focus. It passes on the keys that it does not use, such as Shift, and those must not
/// act as moves.
bool PlayPage::isTyping() const
{
    return qobject_cast<QLineEdit*>(focusWidget()) != nullptr;
}

bool PlayPage::guardAgainstMashing(const QKeyEvent& event)
{
    if (!mashGuard_.isActive())
        return false;
    const std::optional<Key> key = Key::of(event);
    const std::optional<Control> control = key ? context_.session.input().controlFor(*key) : std::nullopt;
    // Racers restart the instant that a run fails.
    if (control == Control::Restart && context_.session.engine().match().info().restartsAtOnce)
        return false;
    mashGuard_.absorb(event, control.has_value());
    // In a pause only the card is guarded: the game ignores keys by itself.
    return !context_.session.pauseControl().reason();
}

void PlayPage::focusInEvent(QFocusEvent* event)
{
    // A click beside a card's buttons must leave one of them highlighted.
    if ((event->reason() == Qt::MouseFocusReason || event->reason() == Qt::MenuBarFocusReason) && card_)
        enter();
    BoardPage::focusInEvent(event);
}

void PlayPage::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::MenuBarFocusReason)
        context_.session.interrupt();
    else if (!card_) // A card passes key releases on to this page, but the practice panel might not.
        context_.session.input().releaseAll();
    BoardPage::focusOutEvent(event);
}

} // namespace fangkuai

#include "moc_PlayPage.cpp"
