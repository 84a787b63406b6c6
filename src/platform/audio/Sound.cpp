#include "platform/audio/Sound.h"

namespace fangkuai {
namespace {

std::vector<Sound> soundsOf(const Lock& lock)
{
    const Clear& clear = lock.clear;
    std::vector<Sound> sounds{{lock.dropRows > 0 ? SoundEffect::Drop : SoundEffect::Lock}};
    if (clear.perfect)
        sounds.push_back({SoundEffect::Perfect});
    else if (clear.rows > 0)
        sounds.push_back({SoundEffect::Clear, clear.rows});
    if (clear.spin != Spin::None)
        sounds.push_back({SoundEffect::Spin});
    if (clear.rows > 0 && clear.combo > 0)
        sounds.push_back({SoundEffect::Combo, clear.combo});
    return sounds;
}

} // namespace

std::vector<Sound> soundsOf(const Event& event)
{
    switch (event.kind) {
    case Event::Kind::Shifted:
        return {{SoundEffect::Move}};
    case Event::Kind::Turned:
        return {{SoundEffect::Turn}};
    case Event::Kind::Held:
        return {{SoundEffect::Hold}};
    case Event::Kind::Locked:
        return soundsOf(event.lock);
    case Event::Kind::LevelledUp:
    case Event::Kind::LanternFreed:
    case Event::Kind::Helped:
        return {{SoundEffect::LevelUp}};
    case Event::Kind::GarbageRose:
        return {{SoundEffect::Garbage}};
    case Event::Kind::RoundWon:
        return {{SoundEffect::Finished}};
    }
    return {};
}

Sound soundOf(Cue cue)
{
    switch (cue) {
    case Cue::Countdown:
        return {SoundEffect::Countdown};
    case Cue::Go:
        return {SoundEffect::Go};
    case Cue::GameOver:
        return {SoundEffect::GameOver};
    case Cue::Finished:
        return {SoundEffect::Finished};
    case Cue::Record:
        return {SoundEffect::Record};
    case Cue::Preview:
        return {SoundEffect::Clear, 2};
    }
    return {};
}

} // namespace fangkuai
