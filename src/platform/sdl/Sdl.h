#pragma once

#include <QLibrary>
#include <SDL.h>

// This is a macro because each name is needed as a member, as a declaration and as a string.
#ifdef FANGKUAI_SDL_LINKED
#define FANGKUAI_SDL_FUNCTION(name) decltype(&SDL_##name) name = &SDL_##name
#else
#define FANGKUAI_SDL_FUNCTION(name) decltype(&SDL_##name) name = reinterpret_cast<decltype(name)>(resolve("SDL_" #name))
#endif

namespace fangkuai {

/// Holds SDL's functions, without their prefix. Where SDL is a shared library it is loaded on first use, because it
/// brings some thirty others with it, and linking it would load them all before the window appears.
class Sdl {
    Sdl();
    QFunctionPointer resolve(const char* name);

    // Whether every function was found. It is declared first, because the initialisers below may clear it.
    bool complete_ = true;

public:
    /// Returns null if the library is missing or too old.
    static const Sdl* instance();

    /// Lets SDL notice devices that have come or gone. Under sdl2-compat it does so only while events are pumped.
    void pollDevices() const;
    /// Returns how many audio outputs have been unplugged since the program started.
    [[nodiscard]] int audioOutputsRemoved() const;

    FANGKUAI_SDL_FUNCTION(InitSubSystem);
    FANGKUAI_SDL_FUNCTION(PumpEvents);
    FANGKUAI_SDL_FUNCTION(QuitSubSystem);
    FANGKUAI_SDL_FUNCTION(SetEventFilter);
    FANGKUAI_SDL_FUNCTION(SetHint);
    FANGKUAI_SDL_FUNCTION(SetMainReady);
    FANGKUAI_SDL_FUNCTION(TLSCleanup);

    FANGKUAI_SDL_FUNCTION(CloseAudioDevice);
    FANGKUAI_SDL_FUNCTION(OpenAudioDevice);
    FANGKUAI_SDL_FUNCTION(PauseAudioDevice);

    FANGKUAI_SDL_FUNCTION(GameControllerClose);
    FANGKUAI_SDL_FUNCTION(GameControllerFromInstanceID);
    FANGKUAI_SDL_FUNCTION(GameControllerGetAttached);
    FANGKUAI_SDL_FUNCTION(GameControllerGetAxis);
    FANGKUAI_SDL_FUNCTION(GameControllerGetButton);
    FANGKUAI_SDL_FUNCTION(GameControllerOpen);
    FANGKUAI_SDL_FUNCTION(GameControllerUpdate);
    FANGKUAI_SDL_FUNCTION(JoystickGetDeviceInstanceID);
    FANGKUAI_SDL_FUNCTION(NumJoysticks);
};

/// Keeps one subsystem of SDL, such as SDL_INIT_AUDIO, running for as long as it lives.
class SdlSubsystem {
public:
    explicit SdlSubsystem(Uint32 flag);
    ~SdlSubsystem();
    Q_DISABLE_COPY_MOVE(SdlSubsystem)

    [[nodiscard]] bool isRunning() const { return running_; }
    /// Call SDL through this only while isRunning().
    const Sdl* operator->() const { return sdl_; }

private:
    const Sdl* sdl_ = Sdl::instance();
    Uint32 flag_;
    bool running_ = false;
};

} // namespace fangkuai

#undef FANGKUAI_SDL_FUNCTION
