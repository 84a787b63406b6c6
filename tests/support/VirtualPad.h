#pragma once

#include "game/core/Vocabulary.h"
#include "platform/input/Gamepads.h"
#include "platform/input/PadButton.h"
#include "platform/sdl/Sdl.h"

#include <QSignalSpy>

namespace fangkuai::test {

/// A gamepad that is plugged in from its construction. Gamepads polls, so wait for the effect of each step.
class VirtualPad {
public:
    VirtualPad()
    {
        // Locked, or the poller could renumber the devices between the two calls.
        SDL_LockJoysticks();
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                               SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
        SDL_UnlockJoysticks();
        if (!joystick_)
            qFatal("No virtual pad: %s", SDL_GetError());
    }
    ~VirtualPad() { unplug(); }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void press(PadButton button) { set(button, true); }
    void release(PadButton button) { set(button, false); }
    /// Presses and releases it, and tells whether \a gamepads heard both.
    [[nodiscard]] bool push(PadButton button, const Gamepads& gamepads)
    {
        QSignalSpy changes(&gamepads, &Gamepads::buttonChanged);
        press(button);
        const bool heardPress = changes.wait();
        release(button);
        return heardPress && changes.wait();
    }

    /// From -1 (left, up) to 1.
    void tilt(double x, double y)
    {
        SDL_LockJoysticks();
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX,
                                   static_cast<Sint16>(x * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTY,
                                   static_cast<Sint16>(y * SDL_JOYSTICK_AXIS_MAX));
        SDL_UnlockJoysticks();
    }

    void unplug()
    {
        if (!joystick_)
            return;
        SDL_LockJoysticks();
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick_))
                SDL_JoystickDetachVirtual(device);
        }
        SDL_JoystickClose(std::exchange(joystick_, nullptr));
        SDL_UnlockJoysticks();
    }

private:
    void set(PadButton button, bool down)
    {
        // In the order of PadButton. The triggers are axes.
        constexpr std::array buttons{SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                     SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                     SDL_CONTROLLER_BUTTON_DPAD_UP,
                                     SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                     SDL_CONTROLLER_BUTTON_A,
                                     SDL_CONTROLLER_BUTTON_B,
                                     SDL_CONTROLLER_BUTTON_X,
                                     SDL_CONTROLLER_BUTTON_Y,
                                     SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                     SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                     SDL_CONTROLLER_BUTTON_INVALID,
                                     SDL_CONTROLLER_BUTTON_INVALID,
                                     SDL_CONTROLLER_BUTTON_BACK,
                                     SDL_CONTROLLER_BUTTON_START};
        const Sint16 travel = down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN;
        if (button == PadButton::LeftTrigger)
            SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_TRIGGERLEFT, travel);
        else if (button == PadButton::RightTrigger)
            SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, travel);
        else
            SDL_JoystickSetVirtualButton(joystick_, buttons[indexOf(button)], down);
    }

    SdlSubsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    SDL_Joystick* joystick_ = nullptr;
};

} // namespace fangkuai::test
