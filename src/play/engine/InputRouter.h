#pragma once

#include "platform/input/Bindings.h"
#include "play/engine/GameEngine.h"

namespace fangkuai {

/// Turns keys and gamepad buttons into an engine's presses and releases, for the seats of people at this computer.
class InputRouter : public QObject {
    Q_OBJECT

public:
    explicit InputRouter(GameEngine& engine, QObject* parent = nullptr);

    void setBindings(const Bindings& bindings);
    void setPadCount(int count);
    /// Sets the devices that the left and the right player prefer when two people share this computer.
    void setDevices(std::array<Device, 2> devices);

    /// Returns whether the key is bound to anything.
    bool route(const QKeyEvent& event);
    void route(int pad, PadButton button, bool down);
    /// Releases every held key. Call it when the window loses the keyboard, since no release events will arrive.
    void releaseAll();

    [[nodiscard]] const Bindings& bindings() const { return bindings_; }
    /// Returns the scheme that \a seat plays with. A player whose opponent uses a gamepad has the whole keyboard.
    [[nodiscard]] Scheme schemeOf(const Seating& seating, Seat seat) const;
    /// Returns the control that \a key is bound to for any local player.
    [[nodiscard]] std::optional<Control> controlFor(Key key) const;
    /// Whether Ctrl or Alt is held as a game key, and so does not begin a shortcut.
    [[nodiscard]] bool holdsModifier() const;
    /// Whether \a event belongs to the game and must not trigger a shortcut. With Ctrl bound, holding it and turning
    /// with Q must not quit. With Alt bound, a tap must not activate the menu bar. A plain move is claimed so that
    /// it does not wait for Qt to search the shortcuts.
    [[nodiscard]] bool claims(const QKeyEvent& event) const;

signals:
    /// A key was pressed whose control does not move a piece, such as pause or restart.
    void commanded(fangkuai::Control control);
    /// A key was pressed for an \a action that the rules of the running game do not have.
    void refused(fangkuai::Action action);
    /// The result of schemeOf() may have changed.
    void schemesChanged();

private:
    struct Target {
        Seat seat;
        Control control;

        friend bool operator==(Target, Target) = default;
    };
    struct HeldKey {
        Key key;
        int pad;
        /// The platform's native scan code, or 0 if it gave none.
        quint32 scanCode;
        Target target;
    };

    /// Whether the player at \a seat has chosen a gamepad, and one is connected for them.
    [[nodiscard]] bool hasOwnPad(const Seating& seating, Seat seat) const;
    /// Returns the seat that a device controls when it is not split between two players.
    [[nodiscard]] Seat seatOf(Device device, int pad) const;
    [[nodiscard]] std::optional<Target> targetOf(Key key, int pad) const;
    void changeKey(Key key, int pad, quint32 scanCode, bool down, GameEngine::Timestamp stamp);

    GameEngine& engine_;
    Bindings bindings_;
    int padCount_ = 0;
    std::array<Device, 2> devices_{};
    std::vector<HeldKey> held_;
};

} // namespace fangkuai
