#pragma once

#include "play/engine/InputRouter.h"

namespace fangkuai {

class Preferences;

/// Brings the player's keys, buttons and clicks to an exercise.
///
/// The flip key makes two quarter turns. So the player can reach exactly what the prover can, and is never told of a
/// dead end that a real flip would get out of.
class TrainingInput : public QObject {
    Q_OBJECT

public:
    TrainingInput(GameEngine& engine, const Preferences& preferences, QObject* parent = nullptr);

    /// While the input is closed, no key moves a piece, but commanded() is still emitted.
    void setOpen(bool open);
    [[nodiscard]] bool isOpen() const { return isOpen_; }
    /// The hold is barred for a position that comes from a game without one.
    void setHoldAllowed(bool allowed) { allowsHold_ = allowed; }
    /// The mouse is barred from an exercise that is about the keys.
    void setPointingAllowed(bool allowed) { allowsPointing_ = allowed; }
    [[nodiscard]] bool takesPointing() const { return isOpen_ && allowsPointing_; }
    /// Sets whether the board has the keyboard focus, rather than a button or a dialog.
    void setFocused(bool focused);

    /// Returns whether the key is bound to anything.
    bool route(const QKeyEvent& event);
    void route(int pad, PadButton button, bool down);
    /// Presses or releases a key that is drawn on the screen.
    void change(Action action, bool down);

    void tap(Action action);
    /// Whether \a button goes to the exercise. Otherwise it works the menus.
    [[nodiscard]] bool takes(PadButton button) const;
    [[nodiscard]] const InputRouter& router() const { return router_; }
    /// Returns the scheme of the device that was used last.
    [[nodiscard]] Scheme scheme() const { return scheme_; }
    void setScheme(Scheme scheme);
    /// Returns the actions that real keys or buttons have made since the player last used the mouse on the board.
    [[nodiscard]] KeySet usedKeys() const { return usedKeys_; }
    void forgetUsedKeys();

signals:
    void commanded(fangkuai::Control control);
    /// Emitted when the bindings or the scheme have changed, so that the keys have other names.
    void keysChanged();
    /// Emitted when a real key or button moves the piece, and when the used keys are forgotten.
    void usedKeysChanged();

private:
    /// Handles a flip, and swallows a key that is not allowed now. Returns whether the router must not see this press.
    bool intercept(std::optional<Control> control);
    [[nodiscard]] bool allows(Action action) const { return isOpen_ && (allowsHold_ || action != Action::Hold); }
    void releaseAll();

    GameEngine& engine_;
    InputRouter router_;
    bool isOpen_ = false;
    bool allowsHold_ = true;
    bool allowsPointing_ = true;
    bool isFocused_ = false;
    KeySet usedKeys_;
    Scheme scheme_ = Scheme::Keyboard;
};

} // namespace fangkuai
