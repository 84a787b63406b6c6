#pragma once

#include <bit>
#include <cstdint>
#include <optional>

namespace fangkuai {

/// Says why a game is paused. If several reasons hold at once, the player is told the one that is listed first.
enum class PauseReason : std::uint8_t {
    Silence,     ///< The two computers of a network match do not hear each other.
    Sleep,       ///< This computer was asleep.
    Stall,       ///< This computer was too busy to keep up.
    Asked,       ///< The player paused, or has continued a saved game.
    GamepadGone, ///< A gamepad was unplugged.
    Interrupted, ///< One of our own menus, pages, dialogs or questions took the keyboard.
    FocusLost,   ///< Another program's window came to the front.
    Rival,       ///< The player at the other computer paused.
    RivalAway,   ///< Another program's window came to the front at the other computer.
};

/// Whether the player at this computer can end a pause that has this reason.
constexpr bool allowsResuming(PauseReason reason)
{
    return reason != PauseReason::Rival && reason != PauseReason::Silence;
}

/// Whether this reason only means that something else took the keyboard.
constexpr bool isInterruption(PauseReason reason)
{
    return reason == PauseReason::Interrupted || reason == PauseReason::FocusLost;
}

/// Holds any number of reasons for a pause, as a set.
class PauseReasons {
public:
    constexpr PauseReasons() = default;
    constexpr explicit PauseReasons(PauseReason reason) : bits_(1U << static_cast<unsigned>(reason)) {}

    [[nodiscard]] constexpr PauseReasons with(PauseReasons other) const
    {
        other.bits_ |= bits_;
        return other;
    }
    /// Returns the reason that is shown to the player, or nothing if the set is empty.
    [[nodiscard]] constexpr std::optional<PauseReason> first() const
    {
        return bits_ != 0 ? std::optional(static_cast<PauseReason>(std::countr_zero(bits_))) : std::nullopt;
    }

    friend bool operator==(PauseReasons, PauseReasons) = default;

private:
    unsigned bits_ = 0;
};

} // namespace fangkuai
