#include "platform/sdl/Sdl.h"

#include <QMutex>

#include <atomic>
#include <mutex>

namespace fangkuai {
namespace {

/// Subsystems share a little unguarded state, so they take turns to start, stop and pump events. A thread that holds
/// its turn for too long is past that state and blocked in its driver. The others then go ahead, so that a dead sound
/// server does not take the gamepads with it.
std::unique_lock<QMutex> awaitTurn()
{
    constexpr std::chrono::milliseconds longestTurn{500};
    static QMutex mutex;
    // Only the first caller waits for a thread that is stuck, or every search for gamepads would delay their buttons.
    static std::atomic<bool> isHolderStuck = false;
    std::unique_lock turn(mutex, isHolderStuck ? std::chrono::milliseconds::zero() : longestTurn);
    isHolderStuck = !turn.owns_lock();
    return turn;
}

std::atomic<int> removedOutputs = 0;

/// Counts removed outputs and drops every event, since nothing reads SDL's queue. It may be called on any thread.
int SDLCALL noteAndDrop(void* /*userData*/, SDL_Event* event)
{
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0)
        ++removedOutputs;
    return 0;
}

} // namespace

Sdl::Sdl()
{
    if (!complete_)
        return;
    SetMainReady();
    SetHint("SDL_NO_SIGNAL_HANDLERS", "1");
    SetHint("SDL_AUDIO_DEVICE_APP_NAME", "Fangkuai");
    // The window is Qt's, so SDL never sees it gain the focus.
    SetHint("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    // PadButton names buttons by their place, also on Nintendo's pads.
    SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    // With this Windows driver an Xbox pad can lose all but its triggers until a reboot. XInput serves it instead.
    SetHint("SDL_JOYSTICK_RAWINPUT", "0");

    // When the audio thread pumps events, it must leave the gamepads to their own thread.
    SetHint("SDL_AUTO_UPDATE_JOYSTICKS", "0");

    complete_ = InitSubSystem(SDL_INIT_EVENTS) == 0;
    SetEventFilter(noteAndDrop, nullptr);
    TLSCleanup();
}

QFunctionPointer Sdl::resolve(const char* name)
{
    QLibrary library(QStringLiteral("SDL2-2.0"), 0);
    // An abandoned worker may still be inside the library at exit.
    library.setLoadHints(QLibrary::PreventUnloadHint);
    const QFunctionPointer function = complete_ ? library.resolve(name) : nullptr;
    if (complete_ && !function)
        qWarning("No sound and no gamepads: %s", qUtf8Printable(library.errorString()));
    complete_ = function != nullptr;
    return function;
}

const Sdl* Sdl::instance()
{
    // The object is not const, so that a test can stand in for one of its functions.
    static Sdl sdl;
    return sdl.complete_ ? &sdl : nullptr;
}

void Sdl::pollDevices() const
{
    const auto turn = awaitTurn();
    PumpEvents();
}

int Sdl::audioOutputsRemoved() const
{
    pollDevices();
    return removedOutputs;
}

SdlSubsystem::SdlSubsystem(Uint32 flag) : flag_(flag)
{
    const auto turn = awaitTurn();
    running_ = sdl_ && sdl_->InitSubSystem(flag_) == 0;
}

SdlSubsystem::~SdlSubsystem()
{
    if (running_) {
        const auto turn = awaitTurn();
        sdl_->QuitSubSystem(flag_);
    }
    // SDL frees a thread's error message by itself only on threads of its own.
    if (sdl_)
        sdl_->TLSCleanup();
}

} // namespace fangkuai
