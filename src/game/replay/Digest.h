#pragma once

#include "game/replay/Replay.h"

namespace fangkuai {

/// The running hash behind a log's checks. Stored replays depend on every detail of it, so it reads only
/// what a player could see, never the layout of a class. Who has each seat is left out: two computers see that
/// differently.
class Digest {
public:
    Digest(const Setup& setup, std::chrono::sys_seconds date);

    void add(const Entry& entry);
    /// The hash of the entries so far and of \a match.
    [[nodiscard]] std::uint32_t with(const Match& match) const;

private:
    template <class... Values>
    void mix(Values... values)
    {
        ((value_ = scramble(value_ + static_cast<std::uint64_t>(values) + 1)), ...);
    }
    void add(const StartingPosition& position);
    void add(const Handling& handling);
    void add(const Command& command);
    void add(const Game& game);

    std::uint64_t value_ = 0;
};

} // namespace fangkuai
