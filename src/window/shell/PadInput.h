#pragma once

#include "platform/desktop/ScreenWaker.h"
#include "platform/input/PadButton.h"

#include <QObject>

namespace fangkuai {

class Gamepads;
class Navigator;
class Session;

/// Offers each gamepad button to the current page, and turns those that the page does not take into key presses.
class PadInput : public QObject {
    Q_OBJECT

public:
    PadInput(Gamepads& gamepads, Session& session, const Navigator& navigator, QObject* parent = nullptr);

private:
    void route(int pad, PadButton button, bool down);

    const Navigator& navigator_;
    /// The desktop does not count gamepad input as activity, so the screen has to be kept awake.
    ScreenWaker screenWaker_;
};

} // namespace fangkuai
