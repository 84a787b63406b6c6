#include "window/kit/BoardPage.h"

#include "play/engine/GameEngine.h"
#include "window/kit/Appearance.h"
#include "window/kit/MatchView.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace fangkuai {

BoardPage::BoardPage(const Context& context, const GameEngine& engine, QWidget* parent)
    : Page(parent), engine_(engine), view_(new MatchView(context.appearance, context.preferences, this))
{
    setFocusPolicy(Qt::StrongFocus);
    connect(&engine, &GameEngine::advanced, this, &BoardPage::redraw);
    connect(&engine, &GameEngine::happened, view_,
            [this](const Event& event) { view_->showEffects(engine_.match(), event); });
    connect(&engine, &GameEngine::started, view_, &MatchView::clearEffects);
    connect(&engine, &GameEngine::rewound, view_, &MatchView::clearEffects);
    connect(&context.appearance, &Appearance::changed, this, &BoardPage::present, Qt::QueuedConnection);
}

PageCommand BoardPage::commandOf(Control control)
{
    static const QMap<Control, PageCommand> commands{
        {Control::Pause, PageCommand::Pause}, {Control::Restart, PageCommand::Restart},
        {Control::Hint, PageCommand::Hint},   {Control::Undo, PageCommand::Undo},
        {Control::Redo, PageCommand::Redo},   {Control::Garbage, PageCommand::SendGarbage},
    };
    return commands[control];
}

bool BoardPage::playKey(const QKeyEvent& key)
{
    if (!routeKey(key))
        return false;
    QCoreApplication::sendPostedEvents(window(), QEvent::UpdateRequest);
    return true;
}

bool BoardPage::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && claimsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    // Only the active window is told of a new keyboard layout, so the key names are also updated on activation.
    if (event->type() == QEvent::KeyboardLayoutChange || event->type() == QEvent::WindowActivate)
        present();
    // Tab can be bound like any key, so it is routed before QWidget takes it to move the focus.
    if (event->type() == QEvent::KeyPress && hasFocus() && claimsTab()) {
        if (auto* key = static_cast<QKeyEvent*>(event); key->key() == Qt::Key_Tab && routeKey(*key))
            return true;
    }
    return Page::event(event);
}

void BoardPage::keyReleaseEvent(QKeyEvent* event)
{
    if (!routeKey(*event))
        Page::keyReleaseEvent(event);
}

} // namespace fangkuai

#include "moc_BoardPage.cpp"
