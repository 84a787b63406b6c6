#pragma once

#include "data/import/Transcript.h"

namespace fangkuai {

/// Builds a Transcript as a game is followed, and keeps its running totals.
class TranscriptWriter {
public:
    /// \a standard says by which game and rules the turns are to be judged.
    explicit TranscriptWriter(const coach::Problem& standard) : transcript_{.standard = standard} {}

    [[nodiscard]] const std::vector<PieceType>& dealt() const { return transcript_.dealt; }
    void deal(std::span<const PieceType> pieces);

    /// Notes how the board looks. The index of the board and the totals in \a still are filled in here.
    void show(const Board& board, Transcript::Still still);
    /// Adds a turn. Its number, its queue, its game and its rules are filled in here.
    void add(coach::RecordedTurn turn, const Transcript::TurnContext& context);

    Transcript finish(Millis length, Transcript::Ending ending);

private:
    Transcript transcript_;
    int lines_ = 0;
    int attack_ = 0;
};

} // namespace fangkuai
