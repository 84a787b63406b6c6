#pragma once

#include "game/core/Match.h"

namespace fangkuai {

/// A hash of the log so far and of the state that it led to. One follows every lock.
struct Check {
    std::uint32_t hash = 0;
    /// The match ended here.
    bool last = false;

    friend bool operator==(Check, Check) = default;
};

struct Entry {
    Millis at{};
    Seat seat = Seat::First;
    std::variant<Command, Check> what;

    friend bool operator==(const Entry&, const Entry&) = default;
};

/// A match as it is stored: its state at any time is a function of this alone.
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

    /// The index in the log of the latest TakeOver, if there is one.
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
