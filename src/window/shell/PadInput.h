#pragma once

#include "platform/desktop/ScreenWaker.h"
#include "platform/input/PadButton.h"

#include <QObject>

namespace fangkuai {

class Gamepads;
class Navigator;
class Session;

/// Offers each button of a gamepad to the page on top. One that the page does not take acts as a key would.
class PadInput : public QObject {
    Q_OBJECT

public:
    PadInput(Gamepads& gamepads, Session& session, const Navigator& navigator, QObject* parent = nullptr);

private:
    void route(int pad, PadButton button, bool down);

    const Navigator& navigator_;
    /// A gamepad is no activity to the desktop.
    ScreenWaker screenWaker_;
};

} // namespace fangkuai
