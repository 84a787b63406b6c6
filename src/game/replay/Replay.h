#pragma once

#include "game/core/Match.h"

namespace fangkuai {

/// A check is a hash of the log so far and of the state that it led to. One follows every lock and every edit.
struct Check {
    std::uint32_t hash = 0;
    /// Whether the match ended here.
    bool last = false;

    friend bool operator==(Check, Check) = default;
};

/// An entry of the log is a command or a check, with its time and seat.
struct Entry {
    Millis at{};
    Seat seat = Seat::First;
    std::variant<Command, Check> what;

    friend bool operator==(const Entry&, const Entry&) = default;
};

/// A replay is a match as it is stored. The state at any time follows from the setup and the log alone.
struct Replay {
    Setup setup;
    std::chrono::sys_seconds date{};
    std::vector<Entry> log{};

    [[nodiscard]] Millis length() const { return log.empty() ? Millis::zero() : log.back().at; }
    [[nodiscard]] bool isFinished() const
    {
        const Check* check = log.empty() ? nullptr : std::get_if<Check>(&log.back().what);
        return check != nullptr && check->last;
    }

    /// Returns the index in the log of the latest TakeOver, if there is one.
    [[nodiscard]] std::optional<std::size_t> lastTakeOver() const
    {
        for (std::size_t index = log.size(); index > 0; --index) {
            if (std::get_if<TakeOver>(std::get_if<Command>(&log[index - 1].what)) != nullptr)
                return index - 1;
        }
        return std::nullopt;
    }

    friend bool operator==(const Replay&, const Replay&) = default;
};

/// Advances \a match to the entry's time and carries out its command, if it has one.
inline void play(Match& match, const Entry& entry)
{
    match.advanceTo(entry.at);
    if (const Command* command = std::get_if<Command>(&entry.what))
        match.apply(entry.seat, *command);
}

} // namespace fangkuai
