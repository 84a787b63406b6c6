#pragma once

#include "platform/input/PadButton.h"
#include "window/board/Vista.h"
#include "window/kit/Localized.h"
#include "window/kit/Location.h"

#include <QAbstractButton>

namespace fangkuai {

class GameEngine;

/// What a menu, a button or a key can ask of the page that is on top.
enum class PageCommand : std::uint8_t { Pause, Resume, Restart, EndGame, Hint, Undo, Redo, SendGarbage };

/// The base of everything that fills the window. A page carries out its own commands, and asks the navigator to go
/// anywhere else.
class Page : public Localized<QWidget> {
    Q_OBJECT

public:
    using Localized::Localized;

    /// Takes the focus. This is called when the page has been brought to the front.
    virtual void enter() = 0;
    /// Returns what the landscape behind the page shows.
    [[nodiscard]] Vista scenery() const { return scenery_; }

    [[nodiscard]] virtual bool canPerform(PageCommand /*command*/) const { return false; }
    /// Carries out \a command if canPerform() allows it.
    void perform(PageCommand command);

    /// Returns the engine that is played on this page, or null if there is none.
    [[nodiscard]] virtual const GameEngine* liveEngine() const { return nullptr; }
    /// Whether music is to play while the live engine runs.
    [[nodiscard]] virtual bool hasMusic() const { return false; }
    /// Hands a gamepad button to the live engine. Returns false if the button should operate the widgets instead.
    virtual bool routePadButton(int /*pad*/, PadButton /*button*/, bool /*down*/) { return false; }

signals:
    void locationRequested(fangkuai::Location location);
    /// The player wants to return to the location that led here.
    void backRequested();
    /// The results of canPerform() may have changed.
    void commandsChanged();
    void sceneryChanged(fangkuai::Vista vista);

protected:
    /// Carries out a command that canPerform() has allowed.
    virtual void execute(PageCommand /*command*/) {}
    /// Makes \a button lead to \a location.
    void linkButton(const QAbstractButton* button, Location location);
    void setScenery(Vista vista);

private:
    Vista scenery_ = 1;
};

} // namespace fangkuai
