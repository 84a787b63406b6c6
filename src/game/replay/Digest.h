#pragma once

#include "game/replay/Replay.h"

namespace fangkuai {

/// Computes the running hash behind a log's checks. Stored replays depend on every detail of it, so it reads only what
/// a player could see, and never the layout of a class. It leaves out who has each seat, because the two computers of a
/// network match see that differently.
class Digest {
public:
    Digest(const Setup& setup, std::chrono::sys_seconds date);

    void add(const Entry& entry);
    /// Returns the hash of the entries so far together with the state of \a match.
    [[nodiscard]] std::uint32_t with(const Match& match) const;

private:
    /// Scrambles after each value, so that their order matters. The 1 keeps a run of zeros from hashing to zero.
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
