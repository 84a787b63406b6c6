#pragma once

#include "play/engine/InputRouter.h"

namespace fangkuai {

class Preferences;

/// Brings the player's keys, buttons and clicks to an exercise.
///
/// A flip is made as two quarter turns. So the player can reach just what the prover can, and is never told of a dead
/// end that a flip would get out of.
class TrainingInput : public QObject {
    Q_OBJECT

public:
    TrainingInput(GameEngine& engine, const Preferences& preferences, QObject* parent = nullptr);

    /// While it is closed, no piece is moved. Commands still come.
    void setOpen(bool open);
    [[nodiscard]] bool isOpen() const { return isOpen_; }
    /// For a position out of a game that has no hold.
    void setHoldAllowed(bool allowed) { allowsHold_ = allowed; }
    /// Whether the board has the keyboard, rather than a button or a dialog.
    void setFocused(bool focused);

    /// Returns whether the key is bound to anything.
    bool route(const QKeyEvent& event);
    void route(int pad, PadButton button, bool down);
    /// For a key on the screen.
    void change(Action action, bool down);

    /// Otherwise \a button is for working the menus.
    [[nodiscard]] bool takes(PadButton button) const;
    [[nodiscard]] const InputRouter& router() const { return router_; }
    /// Of the device that was used last.
    [[nodiscard]] Scheme scheme() const { return scheme_; }
    void setScheme(Scheme scheme);

signals:
    void commanded(fangkuai::Control control);
    /// The keys have other names now.
    void keysChanged();

private:
    /// Returns whether the router must not see this press.
    bool intercept(std::optional<Control> control);
    [[nodiscard]] bool lets(Action action) const { return isOpen_ && (allowsHold_ || action != Action::Hold); }
    void releaseAll();

    GameEngine& engine_;
    InputRouter router_;
    bool isOpen_ = false;
    bool allowsHold_ = true;
    bool isFocused_ = false;
    Scheme scheme_ = Scheme::Keyboard;
};

} // namespace fangkuai
