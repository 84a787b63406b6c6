#include "window/pages/PlayPage.h"

#include "devices/KeyLabels.h"
#include "session/Session.h"
#include "storage/Preferences.h"
#include "view/BoardWidget.h"
#include "window/Appearance.h"
#include "window/MatchScene.h"
#include "window/MatchView.h"
#include "window/pages/PauseCard.h"
#include "window/pages/PracticeBar.h"
#include "window/pages/ResultCard.h"
#include "window/pages/WatchBar.h"
#include "wording/GameTexts.h"
#include "wording/PlayTexts.h"

#include <QAbstractSpinBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>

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
    : Page(parent), context_(context), grid_(new QGridLayout(this)), view_(new MatchView(context, this))
{
    setFocusPolicy(Qt::StrongFocus);
    grid_->setContentsMargins({});
    grid_->setSpacing(0);
    grid_->addWidget(view_, 0, 0);
    grid_->setRowStretch(0, 1);
    setAccessibleName(tr("Game"));

    connect(&mashGuard_, &MashGuard::lifted, this, &PlayPage::enter);

    Session& session = context.session;
    connect(&session.engine(), &GameEngine::started, this, &PlayPage::beginGame);
    connect(&session.engine(), &GameEngine::stateChanged, this, &PlayPage::followState);
    connect(&session.engine(), &GameEngine::advanced, this, &PlayPage::redraw);
    connect(&session.engine(), &GameEngine::happened, this, &PlayPage::showEffects);
    connect(&session.engine(), &GameEngine::rewound, view_, &MatchView::clearEffects);
    connect(&session, &Session::finished, this, &PlayPage::showResult);
    connect(&session, &Session::recordBeaten, view_, &MatchView::celebrateRecord);
    connect(&session.hints(), &Hints::changed, this, &PlayPage::redraw);
    connect(&session.practice(), &Practice::changed, this, &PlayPage::redraw);
    connect(&context.appearance, &Appearance::changed, this, &PlayPage::updateLegends, Qt::QueuedConnection);

    connect(&view_->board(), &BoardWidget::cellTouched, this, [&session](Point cell, Qt::MouseButtons buttons) {
        session.practice().touch(cell, buttons.testFlag(Qt::RightButton));
    });
    connect(&view_->board(), &BoardWidget::touchEnded, &session.practice(), &Practice::endStroke);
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
    Session& session = context_.session;
    const bool editing = session.engine().match().info().editable && !session.isWatching();
    // A restart keeps the toolbar, and with it the player's choices.
    const QMetaObject* wanted = editing ? &PracticeBar::staticMetaObject : &WatchBar::staticMetaObject;
    if (toolbar_ && (toolbar_->metaObject() != wanted || !(editing || session.isWatching())))
        dismiss(std::exchange(toolbar_, nullptr));
    if (!toolbar_ && editing) {
        auto* bar = new PracticeBar(session, this);
        connect(bar, &PracticeBar::used, this, &PlayPage::enter);
        toolbar_ = bar;
    } else if (!toolbar_ && session.isWatching()) {
        toolbar_ = new WatchBar(session, this);
    }
    if (toolbar_)
        grid_->addWidget(toolbar_, 1, 0);
    view_->clearEffects();
    updateLegends();
    followState();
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
        if (reason == PauseReason::Stall || reason == PauseReason::Sleep || reason == PauseReason::GamepadGone)
            mashGuard_.raise();
        view_->clearEffects();
        setCard(new PauseCard(*reason, this));
    }
}

void PlayPage::showResult(const Result& result)
{
    context_.session.input().releaseAll();
    mashGuard_.raise();
    setCard(new ResultCard(context_, result, this));
    if (context_.archive.highScores().placeOf(result.id) == 1)
        view_->celebrateRecord();
}

void PlayPage::setCard(Card* card)
{
    if (card == card_)
        return;
    if (card_ && card_->isAncestorOf(focusWidget()))
        setFocus();
    dismiss(std::exchange(card_, card));
    if (card == nullptr)
        return;
    connect(card, &Page::requested, this, &Page::requested);
    grid_->addWidget(card, 0, 0);
    card->show();
    enter();
}

void PlayPage::showEffects(const Event& event)
{
    view_->showEffects(context_.session.engine().match(), event);
}

void PlayPage::updateLegends()
{
    Session& session = context_.session;
    const Match& match = session.engine().match();
    const KeyLabels labels;
    const auto legend = [&](const QList<Control>& controls, Scheme scheme = Scheme::Keyboard) {
        return MatchScene::legend(controls, *match.info().rules, session.input().bindings(), scheme, labels);
    };
    const QList<Control> actions = MatchScene::actionControls(*match.info().rules);
    const QList<LegendRow> pause = legend({Control::Pause});
    const QList<LegendRow> restart = legend({Control::Restart});
    const QList<LegendRow> hint = legend({Control::Hint});
    const bool duel = match.seats().size() > 1;

    if (session.isWatching())
        legends_ = {duel ? QList<LegendRow>() : pause + restart, {}};
    else if (session.input().players() == InputRouter::Players::Two)
        legends_ = {legend(actions, Scheme::LeftPlayer) + pause, legend(actions, Scheme::RightPlayer) + pause};
    else if (duel)
        legends_ = {legend(actions), hint + pause + restart};
    else if (match.info().editable)
        legends_ = {legend(actions) + hint + legend({Control::Undo}) + pause + restart, {}};
    else
        legends_ = {legend(actions) + hint + pause + restart, {}};
    redraw();
}

void PlayPage::redraw()
{
    view_->present(context_.session.engine().match().seats(), [this](Seat seat) { return sceneFor(seat); });
}

Scene PlayPage::sceneFor(Seat seat) const
{
    const Session& session = context_.session;
    const GameEngine& engine = session.engine();
    Scene scene = MatchScene::of(engine.match(), seat, context_.preferences.options().ghost, session.recordToBeat());
    scene.legend = legends_[indexOf(seat)];
    if (seat == Seat::First)
        addCoaching(scene);
    if (session.isWatching() && engine.match().seats().size() > 1)
        scene.title = GameTexts::computer(seat);
    if (engine.countdown() > 0)
        scene.banner = QString::number(engine.countdown());
    if (engine.state() == State::Paused && engine.match().isRanked())
        scene.conceal();
    return scene;
}

void PlayPage::addCoaching(Scene& scene) const
{
    Session& session = context_.session;
    const Match& match = session.engine().match();
    if (const auto& hint = session.hints().current()) {
        scene.outline(match.info().rules->cells(hint->placement));
        scene.holdSuggested = hint->usesHold;
        if (hint->usesHold)
            scene.caption = tr("Hold first");
    }
    if (!match.info().editable)
        return;

    const Practice& practice = session.practice();
    for (const auto& [cell, content] : practice.stroke())
        scene.put(cell, {content});
    if (const auto cursor = practice.cursor()) {
        scene.outline({*cursor, *cursor, *cursor, *cursor});
        scene.caption = tr("Arrows move, Space paints or erases, Esc goes back to play.");
    } else if (practice.shorterInput()) {
        scene.caption = PlayTexts::shorterInput(*practice.shorterInput());
    } else if (match.game().isOver()) {
        scene.caption = tr("No room is left. Undo, or clear the board.");
    }
}

bool PlayPage::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && isPlayNotShortcut(*static_cast<QKeyEvent*>(event))) {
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
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape) {
        const Request inGame = session.pauseReason() ? Request::Resume : Request::Pause;
        if (!event->isAutoRepeat())
            emit requested(session.engine().isUnderway() ? inGame : Request::MainMenu);
    } else if (isTyping() || !session.input().route(*event)) {
        // While the guard keeps the keyboard from the pause card, Enter is not kept waiting.
        if (isEnter && mashGuard_.isUp() && !event->isAutoRepeat())
            emit requested(Request::Resume);
        else
            Page::keyPressEvent(event);
    }
}

/// With Ctrl bound, holding it and turning with Q must not quit. With Alt bound, a tap must not call the menu bar.
bool PlayPage::isPlayNotShortcut(const QKeyEvent& event) const
{
    const InputRouter& input = context_.session.input();
    const std::optional<Key> key = Key::of(event);
    const bool isBoundAlt = key && key->usKey() == Qt::Key_Alt && input.controlFor(*key);
    return !card_ && (isBoundAlt || input.holdsModifier());
}

/// A text field passes on the keys that it has no use for, such as Shift, and they are no moves.
bool PlayPage::isTyping() const
{
    return qobject_cast<QLineEdit*>(focusWidget()) != nullptr
        || qobject_cast<QAbstractSpinBox*>(focusWidget()) != nullptr;
}

bool PlayPage::guardAgainstMashing(const QKeyEvent& event)
{
    if (!mashGuard_.isUp())
        return false;
    const std::optional<Key> key = Key::of(event);
    const std::optional<Control> control = key ? context_.session.input().controlFor(*key) : std::nullopt;
    // Racers restart the instant that a run fails.
    if (control == Control::Restart && context_.session.engine().match().info().timed)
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
    if (event->reason() == Qt::MouseFocusReason && card_)
        enter();
    Page::focusInEvent(event);
}

void PlayPage::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::MenuBarFocusReason)
        context_.session.interrupt();
    else if (!card_) // A card passes releases on; a toolbar might not.
        context_.session.input().releaseAll();
    Page::focusOutEvent(event);
}

} // namespace fangkuai
