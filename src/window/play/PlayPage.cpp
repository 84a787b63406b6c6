#include "window/play/PlayPage.h"

#include "play/session/Session.h"
#include "window/board/BoardWidget.h"
#include "window/kit/Appearance.h"
#include "window/kit/Arrows.h"
#include "window/kit/MatchScene.h"
#include "window/kit/MatchView.h"
#include "window/play/BoardButtons.h"
#include "window/play/Milestones.h"
#include "window/play/PauseCard.h"
#include "window/play/ResultCard.h"
#include "window/practice/PracticePanel.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>

namespace fangkuai {
namespace {

using State = GameEngine::State;

/// Later, because it may be the sender of the signal that led here.
void dismiss(QWidget* widget)
{
    if (widget != nullptr) {
        widget->hide();
        widget->deleteLater();
    }
}

} // namespace

PlayPage::PlayPage(const Context& context, QWidget* parent)
    : Page(parent),
      context_(context),
      grid_(new QGridLayout(this)),
      stage_(new QHBoxLayout),
      view_(new MatchView(context, this)),
      scenes_(context)
{
    setFocusPolicy(Qt::StrongFocus);
    grid_->setContentsMargins({});
    grid_->addLayout(stage_, 0, 0);
    stage_->setSpacing(0);
    stage_->addStretch();
    stage_->addWidget(view_, 1);
    stage_->addStretch();
    setAccessibleName(tr("Game"));

    new Milestones(context, view_->ownBoard(), this);
    connect(&mashGuard_, &MashGuard::lifted, this, [this] {
        if (isVisible()) // Or it would take the keyboard from the page that the mouse has led to meanwhile.
            enter();
    });

    Session& session = context.session;
    connect(&session.engine(), &GameEngine::started, this, &PlayPage::beginGame);
    connect(&session.engine(), &GameEngine::stateChanged, this, &PlayPage::followState);
    connect(&session.engine(), &GameEngine::advanced, this, &PlayPage::redraw);
    connect(&session.engine(), &GameEngine::happened, view_,
            [this, &session](const Event& event) { view_->showEffects(session.engine().match(), event); });
    connect(&session.engine(), &GameEngine::rewound, view_, &MatchView::clearEffects);
    connect(&session, &Session::finished, this, &PlayPage::showResult);
    connect(&session.input(), &InputRouter::schemesChanged, this, &PlayPage::updateLegends);
    connect(&session.hints(), &Hints::changed, this, &PlayPage::redraw);
    connect(&session.practice(), &Practice::changed, this, &PlayPage::redraw);
    connect(&session.guide(), &PerfectClearGuide::changed, this, &PlayPage::redraw);
    connect(&session.pages(), &FumenPager::changed, this, &PlayPage::redraw);
    connect(&context.appearance, &Appearance::changed, this, &PlayPage::updateLegends, Qt::QueuedConnection);

    connect(&view_->ownBoard(), &BoardWidget::cellTouched, this, [&session](Point cell, Qt::MouseButtons buttons) {
        session.practice().touch(cell, buttons.testFlag(Qt::RightButton));
    });
    connect(&view_->ownBoard(), &BoardWidget::touchEnded, &session.practice(), &Practice::endStroke);
}

void PlayPage::enter()
{
    if (card_ && !mashGuard_.isUp())
        card_->enter();
    else
        setFocus();
}

void PlayPage::retranslate()
{
    setAccessibleName(tr("Game"));
}

void PlayPage::beginGame()
{
    view_->clearEffects();
    updateLegends();
    offerTools();
    followState();
}

void PlayPage::offerTools()
{
    Session& session = context_.session;
    dismiss(buttons_);
    buttons_ =
        new BoardButtons(context_, session.seating().seats().size() > 1 ? view_->rivalBoard() : view_->ownBoard());
    buttons_->setHidden(!card_.isNull());
    connect(buttons_, &BoardButtons::requested, this, &Page::requested);

    if (!session.offersEdits()) {
        dismiss(std::exchange(practicePanel_, nullptr));
    } else if (!practicePanel_) {
        practicePanel_ = new PracticePanel(context_, this);
        connect(practicePanel_, &PracticePanel::used, this, &PlayPage::enter);
        stage_->insertWidget(stage_->count() - 1, practicePanel_);
    }
    placeBoard();
}

/// In a wide window the practice panel stays beside the board.
void PlayPage::placeBoard()
{
    view_->setMaximumWidth(practicePanel_ ? height() * 11 / 10 : QWIDGETSIZE_MAX);
}

void PlayPage::resizeEvent(QResizeEvent* event)
{
    placeBoard();
    Page::resizeEvent(event);
}

void PlayPage::followState()
{
    if (context_.session.engine().state() == State::Over)
        return; // The result follows.
    mashGuard_.drop();
    const std::optional<PauseReason> reason = context_.session.pauseReason();
    if (!reason) {
        setCard(nullptr);
    } else if (qobject_cast<PauseCard*>(card_) == nullptr) {
        if (reason != PauseReason::Asked && reason != PauseReason::Interrupted && reason != PauseReason::FocusLost)
            mashGuard_.raise();
        view_->clearEffects();
        auto* card = new PauseCard(context_.session, scenes_, this);
        connect(card, &PauseCard::toolsChosen, this, &PlayPage::goToTools);
        setCard(card);
    }
}

void PlayPage::goToTools()
{
    emit requested(Request::Resume);
    practicePanel_->enter();
}

void PlayPage::showResult(const Result& result)
{
    mashGuard_.raise();
    setCard(new ResultCard(context_, result, this));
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
    connect(card, &Page::requested, this, &Page::requested);
    grid_->addWidget(card, 0, 0);
    card->show();
    // The menu bar, which Alt may just have called, gives the keyboard back when it is done.
    if (qobject_cast<QMenuBar*>(QApplication::focusWidget()) == nullptr)
        enter();
}

void PlayPage::updateLegends()
{
    scenes_.updateLegends();
    if (auto* pauseCard = qobject_cast<PauseCard*>(card_))
        pauseCard->showKeys(scenes_);
    redraw();
}

void PlayPage::redraw()
{
    const Match& match = context_.session.engine().match();
    view_->present(match, [this](Seat seat) { return scenes_.of(seat); });
    setScenery(MatchScene::sceneryOf(match));
}

bool PlayPage::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && !card_
        && context_.session.input().claims(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    // Only the active window hears of another layout.
    if (event->type() == QEvent::KeyboardLayoutChange || event->type() == QEvent::WindowActivate)
        updateLegends();
    if (event->type() == QEvent::KeyPress && hasFocus() && context_.session.engine().isUnderway()) {
        // Before QWidget takes Tab to move the focus: it can be bound like any key.
        if (auto* key = static_cast<QKeyEvent*>(event);
            key->key() == Qt::Key_Tab && context_.session.input().route(*key))
            return true;
    }
    return Page::event(event);
}

void PlayPage::keyPressEvent(QKeyEvent* event)
{
    if (guardAgainstMashing(*event))
        return;
    Session& session = context_.session;
    if (event->key() == Qt::Key_Escape) {
        const Request inGame = session.offersResuming() ? Request::Resume : Request::Pause;
        if (!event->isAutoRepeat())
            emit requested(session.engine().isUnderway() ? inGame : Request::Home);
    } else if (!isTyping() && session.input().route(*event)) {
        // The move is painted now, not after another turn of the event loop.
        QCoreApplication::sendPostedEvents(window(), QEvent::UpdateRequest);
    } else if (isEnter(*event) && mashGuard_.isUp() && !event->isAutoRepeat()) {
        // While the guard keeps the keyboard from the pause card, Enter is not kept waiting.
        emit requested(Request::Resume);
    } else {
        Page::keyPressEvent(event);
    }
}

/// A text field passes on the keys that it has no use for, such as Shift, and they are no moves.
bool PlayPage::isTyping() const
{
    return qobject_cast<QLineEdit*>(focusWidget()) != nullptr;
}

bool PlayPage::guardAgainstMashing(const QKeyEvent& event)
{
    if (!mashGuard_.isUp())
        return false;
    const std::optional<Key> key = Key::of(event);
    const std::optional<Control> control = key ? context_.session.input().controlFor(*key) : std::nullopt;
    // Racers restart the instant that a run fails.
    if (control == Control::Restart && context_.session.engine().match().info().restartsAtOnce)
        return false;
    mashGuard_.absorb(event, control.has_value());
    // In a pause only the card is guarded: the game ignores keys by itself.
    return !context_.session.pauseReason();
}

void PlayPage::keyReleaseEvent(QKeyEvent* event)
{
    if (!context_.session.input().route(*event))
        Page::keyReleaseEvent(event);
}

void PlayPage::focusInEvent(QFocusEvent* event)
{
    // A click beside a card's buttons must leave one of them highlighted.
    if ((event->reason() == Qt::MouseFocusReason || event->reason() == Qt::MenuBarFocusReason) && card_)
        enter();
    Page::focusInEvent(event);
}

void PlayPage::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::MenuBarFocusReason)
        context_.session.interrupt();
    else if (!card_) // A card passes releases on; the practice panel might not.
        context_.session.input().releaseAll();
    Page::focusOutEvent(event);
}

} // namespace fangkuai

#include "moc_PlayPage.cpp"
