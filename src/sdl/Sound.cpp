#include "sdl/Sound.h"

namespace fangkuai {
namespace {

std::vector<Sound> soundsOf(const Lock& lock)
{
    const Clear& clear = lock.clear;
    std::vector<Sound> sounds{{lock.dropRows > 0 ? Effect::Drop : Effect::Lock}};
    if (clear.perfect)
        sounds.push_back({Effect::Perfect});
    else if (clear.rows > 0)
        sounds.push_back({Effect::Clear, clear.rows});
    if (clear.spin != Spin::None)
        sounds.push_back({Effect::Spin});
    if (clear.rows > 0 && clear.combo > 0)
        sounds.push_back({Effect::Combo, clear.combo});
    return sounds;
}

} // namespace

std::vector<Sound> soundsOf(const Event& event)
{
    switch (event.kind) {
    case Event::Kind::Shifted:
        return {{Effect::Move}};
    case Event::Kind::Turned:
        return {{Effect::Turn}};
    case Event::Kind::Held:
        return {{Effect::Hold}};
    case Event::Kind::Locked:
        return soundsOf(event.lock);
    case Event::Kind::LevelledUp:
        return {{Effect::LevelUp}};
    case Event::Kind::GarbageRose:
        return {{Effect::Garbage}};
    case Event::Kind::RoundWon:
        return {{Effect::Finished}};
    }
    return {};
}

Sound soundOf(Cue cue)
{
    switch (cue) {
    case Cue::Countdown:
        return {Effect::Countdown};
    case Cue::Go:
        return {Effect::Go};
    case Cue::GameOver:
        return {Effect::GameOver};
    case Cue::Finished:
        return {Effect::Finished};
    case Cue::Record:
        return {Effect::Record};
    }
    return {};
}

} // namespace fangkuai
