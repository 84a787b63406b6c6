#pragma once

#include "data/import/ImportedFile.h"
#include "game/replay/Playhead.h"

#include <algorithm>

namespace fangkuai {

/// Plays one round of an imported file, as seen from one player. That player has the first seat.
class TranscriptCursor final : public Playhead {
public:
    /// The game of that \a player must not have been refused.
    TranscriptCursor(SharedImport file, std::size_t round, std::size_t player);

    Events advanceTo(Millis time) override;
    void seek(Millis time) override { now_ = std::clamp(time, Millis::zero(), length()); }
    [[nodiscard]] Millis now() const override { return now_; }
    [[nodiscard]] Millis length() const override;

    [[nodiscard]] const SharedImport& file() const { return file_; }
    [[nodiscard]] std::size_t round() const { return round_; }
    /// The second seat is taken only if another game of the round could be read.
    [[nodiscard]] std::span<const Seat> seats() const { return std::span(allSeats).first(players_.size()); }
    [[nodiscard]] const ImportedGame& game(Seat seat = Seat::First) const
    {
        return file_->rounds[round_][players_[indexOf(seat)]];
    }
    [[nodiscard]] const Transcript& transcript(Seat seat = Seat::First) const { return *game(seat).transcript(); }
    /// Returns the same moment as the second seat saw it.
    [[nodiscard]] TranscriptCursor fromOtherSeat() const;

private:
    SharedImport file_;
    std::size_t round_;
    /// The index in the round of the player at each seat.
    std::vector<std::size_t> players_;
    Millis now_{};
};

} // namespace fangkuai
