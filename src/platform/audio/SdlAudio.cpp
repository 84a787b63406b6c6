#include "platform/audio/AudioDevice.h"
#include "platform/audio/Mixer.h"
#include "platform/sdl/Sdl.h"

namespace fangkuai {
namespace {

void SDLCALL render(void* mixer, Uint8* buffer, int bytes)
{
    static_cast<Mixer*>(mixer)->render({reinterpret_cast<float*>(buffer), bytes / sizeof(float)});
}

class SdlAudioDevice final : public AudioDevice {
public:
    explicit SdlAudioDevice(Mixer& mixer)
    {
        if (!sdl_.isRunning())
            return;
        SDL_AudioSpec format{};
        format.freq = sampleRate;
        format.format = AUDIO_F32SYS;
        format.channels = 1;
        format.samples = Mixer::blockSamples;
        format.callback = render;
        format.userdata = &mixer;
        removedBefore_ = sdl_->audioOutputsRemoved();
        id_ = sdl_->OpenAudioDevice(nullptr, SDL_FALSE, &format, nullptr, 0);
    }

    ~SdlAudioDevice() override
    {
        if (isOpen())
            sdl_->CloseAudioDevice(id_);
    }

    [[nodiscard]] bool isOpen() const { return id_ != 0; }
    void start() override { sdl_->PauseAudioDevice(id_, SDL_FALSE); }
    /// Any removal counts, since sdl2-compat does not say which device went or stopped. Reopening does no harm.
    [[nodiscard]] bool isLost() const override { return sdl_->audioOutputsRemoved() != removedBefore_; }

private:
    /// The subsystem is started again for each device, so that it finds a sound server that has been restarted.
    SdlSubsystem sdl_{SDL_INIT_AUDIO};
    SDL_AudioDeviceID id_ = 0;
    int removedBefore_ = 0;
};

} // namespace

bool hasAudioLibrary()
{
    return Sdl::instance() != nullptr;
}

std::unique_ptr<AudioDevice> openAudioDevice(Mixer& mixer)
{
    auto device = std::make_unique<SdlAudioDevice>(mixer);
    return device->isOpen() ? std::move(device) : nullptr;
}

} // namespace fangkuai
