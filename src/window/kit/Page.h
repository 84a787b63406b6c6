#pragma once

#include "platform/input/PadButton.h"
#include "window/kit/Localized.h"
#include "window/kit/Location.h"

#include <QAbstractButton>

namespace fangkuai {

class GameEngine;

/// What a menu, a button or a key can ask of the page that is on top.
enum class PageCommand : std::uint8_t { Pause, Resume, Restart, EndGame, Hint, Undo, Redo };

/// Something that fills the window. It carries out its own commands, and asks the navigator to go anywhere else.
class Page : public Localized<QWidget> {
    Q_OBJECT

public:
    using Localized::Localized;

    /// The page has just been brought to the front, and takes the keyboard.
    virtual void enter() = 0;
    /// The level that the landscape behind it is to show.
    [[nodiscard]] int scenery() const { return scenery_; }

    [[nodiscard]] virtual bool canPerform(PageCommand /*command*/) const { return false; }
    /// Carries out \a command, if the page can now.
    void perform(PageCommand command);

    /// The engine that is played on this page, or null if there is none.
    [[nodiscard]] virtual const GameEngine* liveEngine() const { return nullptr; }
    /// Whether music is to play while the live engine runs.
    [[nodiscard]] virtual bool hasMusic() const { return false; }
    /// Hands a gamepad's button to the live engine. Returns false if the button is to work the widgets instead.
    virtual bool routePadButton(int /*pad*/, PadButton /*button*/, bool /*down*/) { return false; }

signals:
    void locationRequested(fangkuai::Location location);
    /// The player wants to return to the location that led here.
    void backRequested();
    /// canPerform() may have other answers now.
    void commandsChanged();
    void sceneryChanged(int level);

protected:
    /// Carries out a command that canPerform() has allowed.
    virtual void execute(PageCommand /*command*/) {}
    /// Makes \a button lead to \a location.
    void linkButton(const QAbstractButton* button, Location location);
    void setScenery(int level);

private:
    int scenery_ = 1;
};

} // namespace fangkuai
