#pragma once

#include "game/core/Handicap.h"
#include "game/core/Handling.h"

#include <QString>

#include <optional>

namespace fangkuai {

enum class Opponent : std::uint8_t { Computer, Friend, Remote };
inline constexpr std::array allOpponents{Opponent::Computer, Opponent::Friend, Opponent::Remote};

/// What was last chosen for one side of a match. The left one is that of whoever plays the computer or the network.
struct SeatChoice {
    enum class Speeds : std::uint8_t { AsInSettings, Relaxed, Standard, Fast, Custom };

    /// None until one is typed.
    std::optional<QString> name{};
    Speeds speeds = Speeds::AsInSettings;
    /// Only its three speeds count.
    Handling custom{};
    Device device = Device::Keyboard;

    [[nodiscard]] Handling handlingGiven(const Handling& settings) const
    {
        const Handling usual{.dropGuard = settings.dropGuard};
        const std::array presets{settings, relaxedHandling, Handling(), fastHandling, custom};
        return speeds == Speeds::AsInSettings ? settings : usual.withSpeedsOf(presets[indexOf(speeds)]);
    }

    friend bool operator==(const SeatChoice&, const SeatChoice&) = default;
};

/// What a match is played for.
struct Terms {
    static constexpr Range<int> roundsRange{1, 7};

    int rounds = 3;
    std::optional<Handicap> handicap{};

    /// The handicap on one scale: its step, negative if it helps the first seat, and 0 for none.
    [[nodiscard]] int tilt() const
    {
        return handicap ? (handicap->helped == Seat::First ? -handicap->step : handicap->step) : 0;
    }
    void setTilt(int tilt)
    {
        handicap.reset();
        if (tilt != 0)
            handicap = {tilt < 0 ? Seat::First : Seat::Second, std::abs(tilt)};
    }

    friend bool operator==(const Terms&, const Terms&) = default;
};

} // namespace fangkuai
