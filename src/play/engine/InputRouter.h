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
    /// What the left and the right player would like, when two play.
    void setDevices(std::array<Device, 2> devices);

    /// Returns whether the key is bound to anything.
    bool route(const QKeyEvent& event);
    void route(int pad, PadButton button, bool down);
    /// For when releases will not reach us: the window lost the keyboard.
    void releaseAll();

    [[nodiscard]] const Bindings& bindings() const { return bindings_; }
    /// What \a seat plays with. Beside someone with a gamepad, a player has the whole keyboard.
    [[nodiscard]] Scheme schemeOf(const Seating& seating, Seat seat) const;
    /// What \a key does for anyone who plays.
    [[nodiscard]] std::optional<Control> controlFor(Key key) const;
    /// Whether Ctrl or Alt is down as a game key, and so is no start of a shortcut.
    [[nodiscard]] bool holdsModifier() const;
    /// Whether \a event is play, and no shortcut. With Ctrl bound, holding it and turning with Q must not quit. With
    /// Alt bound, a tap must not call the menu bar.
    [[nodiscard]] bool claims(const QKeyEvent& event) const;

signals:
    /// A key went down whose control is no action of the game.
    void commanded(fangkuai::Control control);
    /// schemeOf() may have another answer.
    void schemesChanged();

private:
    struct Target {
        Seat seat;
        Control control;

        friend bool operator==(Target, Target) = default;
    };
    struct Held {
        Key key;
        int pad;
        /// As the platform gave it; 0 if it gave none.
        quint32 scanCode;
        Target target;
    };

    /// Whether it has asked for one, and one is there for it.
    [[nodiscard]] bool hasOwnPad(const Seating& seating, Seat seat) const;
    /// Whose moves a device makes that is not split between two players.
    [[nodiscard]] Seat seatOf(Device device, int pad) const;
    [[nodiscard]] std::optional<Target> targetOf(Key key, int pad) const;
    void change(Key key, int pad, quint32 scanCode, bool down, GameEngine::Timestamp stamp);

    GameEngine& engine_;
    Bindings bindings_;
    int padCount_ = 0;
    std::array<Device, 2> devices_{};
    std::vector<Held> held_;
};

} // namespace fangkuai
