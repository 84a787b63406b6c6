#pragma once

#include "ai/moves/Plan.h"
#include "game/core/Finesse.h"

namespace fangkuai::coach {

/// The keys that brought one piece to its place.
struct Steering {
    /// The keys that moved the piece since it appeared or came from the hold. Down takes it all the way to the stack.
    std::vector<KeyUse> keys{};
    /// The time from the last of those keys, or from when the piece appeared, to its lock.
    Millis pause{};

    friend bool operator==(const Steering&, const Steering&) = default;
};

/// Works out the keys from the way a piece moves, so that it needs no handling and works for any game's replays.
class SteeringRecorder {
public:
    /// Starts over with a \a piece that has just appeared.
    void begin(const Piece& piece, Millis at);
    void follow(const Rules& rules, const Board& board, const Piece& piece, Millis at);
    /// Returns nothing for a piece that was moved about too much for one key to matter.
    std::optional<Steering> finish(const Rules& rules, const Board& board, const Piece& locked, Millis at);

private:
    void shift(const Rules& rules, const Board& board, const Piece& to);

    std::vector<KeyUse> keys_;
    Piece piece_{};
    Millis lastKeyAt_{};
};

/// Returns where a piece that begins at \a start would have locked with one key more or fewer, or a turn the other way.
/// The list is empty unless the \a keys themselves lead to \a locked.
std::vector<Piece> placesOneKeyAway(const Rules& rules, const Board& board, const Piece& start,
                                    std::span<const KeyUse> keys, const Piece& locked);

} // namespace fangkuai::coach
