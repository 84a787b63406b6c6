#include "game/core/Vocabulary.h"
#include "platform/input/PadSource.h"
#include "platform/sdl/Sdl.h"

#include <algorithm>

namespace fangkuai {
namespace {

constexpr std::array<std::pair<PadButton, SDL_GameControllerButton>, 12> sdlButtons{{
    {PadButton::Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {PadButton::Right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {PadButton::Up, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {PadButton::Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {PadButton::South, SDL_CONTROLLER_BUTTON_A},
    {PadButton::East, SDL_CONTROLLER_BUTTON_B},
    {PadButton::West, SDL_CONTROLLER_BUTTON_X},
    {PadButton::North, SDL_CONTROLLER_BUTTON_Y},
    {PadButton::LeftShoulder, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {PadButton::RightShoulder, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {PadButton::Back, SDL_CONTROLLER_BUTTON_BACK},
    {PadButton::Start, SDL_CONTROLLER_BUTTON_START},
}};

struct ClosePad {
    void operator()(SDL_GameController* pad) const { Sdl::instance()->GameControllerClose(pad); }
};

class SdlPadSource final : public PadSource {
public:
    [[nodiscard]] bool isOpen() const { return sdl_.isRunning(); }

    Samples read() override
    {
        sdl_->GameControllerUpdate();
        Samples samples;
        for (int place = 0; place < maxPads; ++place) {
            Pad& pad = pads_[place];
            if (pad && sdl_->GameControllerGetAttached(pad.get()))
                samples[place] = sampleOf(pad.get());
            else
                pad.reset();
        }
        return samples;
    }

    void adoptNewPads() override
    {
        sdl_->pollDevices();
        for (int device = 0; device < sdl_->NumJoysticks(); ++device) {
            const auto free = std::ranges::find(pads_, Pad());
            if (free == pads_.end())
                return;
            // A joystick that is no gamepad fails to open, and the place stays free.
            if (!isAdopted(device))
                free->reset(sdl_->GameControllerOpen(device));
        }
    }

private:
    using Pad = std::unique_ptr<SDL_GameController, ClosePad>;

    [[nodiscard]] bool isAdopted(int device) const
    {
        const auto* open = sdl_->GameControllerFromInstanceID(sdl_->JoystickGetDeviceInstanceID(device));
        return open && std::ranges::find(pads_, open, &Pad::get) != pads_.end();
    }

    [[nodiscard]] PadSample sampleOf(SDL_GameController* pad) const
    {
        const auto axis = [&](SDL_GameControllerAxis which) {
            return sdl_->GameControllerGetAxis(pad, which) / double{SDL_JOYSTICK_AXIS_MAX};
        };
        PadSample sample{.stickX = axis(SDL_CONTROLLER_AXIS_LEFTX),
                         .stickY = axis(SDL_CONTROLLER_AXIS_LEFTY),
                         .leftTrigger = axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                         .rightTrigger = axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT)};
        for (const auto& [button, sdlButton] : sdlButtons)
            sample.buttons[indexOf(button)] = sdl_->GameControllerGetButton(pad, sdlButton) != 0;
        return sample;
    }

    SdlSubsystem sdl_{SDL_INIT_GAMECONTROLLER};
    std::array<Pad, maxPads> pads_;
};

} // namespace

std::unique_ptr<PadSource> openPadSource()
{
    auto source = std::make_unique<SdlPadSource>();
    return source->isOpen() ? std::move(source) : nullptr;
}

} // namespace fangkuai
