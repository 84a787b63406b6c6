#pragma once

#include "platform/input/Bindings.h"
#include "window/kit/Context.h"
#include "window/kit/Page.h"

namespace fangkuai {

class MatchView;

/// A page on which the player's keys move the pieces of an engine. It shows that engine's boards and their effects, and
/// keeps the keys of the game from Qt's shortcuts and focus chain.
class BoardPage : public Page {
    Q_OBJECT

public:
    [[nodiscard]] const GameEngine* liveEngine() const override { return &engine_; }

protected:
    BoardPage(const Context& context, const GameEngine& engine, QWidget* parent);

    [[nodiscard]] MatchView& view() const { return *view_; }
    /// Returns the command for \a control, which must not be one that moves a piece.
    [[nodiscard]] static PageCommand commandOf(Control control);
    /// Routes a key press and paints its move at once. Returns whether the key is bound to anything.
    bool playKey(const QKeyEvent& key);

    /// Hands a key to the engine's input. Returns whether the key is bound to anything.
    virtual bool routeKey(const QKeyEvent& key) = 0;
    /// Whether \a key goes to the game even if it is also a shortcut.
    [[nodiscard]] virtual bool claimsKey(const QKeyEvent& key) const = 0;
    /// Whether Tab, if it is bound, now goes to the game instead of moving the focus.
    [[nodiscard]] virtual bool claimsTab() const { return true; }
    /// Updates all that the page shows, the names of the keys included.
    virtual void present() = 0;
    /// Updates only the boards.
    virtual void redraw() = 0;

    bool event(QEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    const GameEngine& engine_;
    MatchView* view_;
};

} // namespace fangkuai
