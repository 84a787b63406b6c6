#pragma once

#include "game/core/Event.h"

namespace fangkuai {

/// A cue is a sound that belongs to no event on a board.
enum class Cue : std::uint8_t { Countdown, Go, GameOver, Finished, Record, Preview };

/// Different effects can sound together, but an effect that is played again replaces itself.
enum class SoundEffect : std::uint8_t {
    Move,
    Turn,
    Hold,
    Lock,
    Drop,
    Clear,
    Spin,
    Perfect,
    Combo,
    LevelUp,
    Garbage,
    Countdown,
    Go,
    GameOver,
    Finished,
    Record,
};
inline constexpr std::size_t effectCount = indexOf(SoundEffect::Record) + 1;

struct Sound {
    SoundEffect effect = SoundEffect::Move;
    /// The rows of a Clear, or the length of a Combo.
    int size = 0;

    friend bool operator==(const Sound&, const Sound&) = default;
};

std::vector<Sound> soundsOf(const Event& event);
Sound soundOf(Cue cue);

} // namespace fangkuai
