#pragma once

#include "platform/desktop/ScreenWaker.h"
#include "platform/input/PadButton.h"
#include "window/kit/Context.h"

#include <QObject>

namespace fangkuai {

/// Lets gamepads play a game or an exercise. At all other times, and in a panel, they act as the keyboard would.
class PadInput : public QObject {
    Q_OBJECT

public:
    explicit PadInput(const Context& context, QObject* parent = nullptr);

private:
    void route(int pad, PadButton button, bool down);

    Context context_;
    /// A gamepad is no activity to the desktop.
    ScreenWaker screenWaker_;
};

} // namespace fangkuai
