#pragma once

#include "data/import/TranscriptWriter.h"
#include "data/import/TtrGarbage.h"
#include "data/import/TtrPiece.h"
#include "data/import/TtrScore.h"

namespace fangkuai::ttr {

/// Runs one player's board through frames and key events, and writes down what happens.
///
/// Each key event cuts its frame in two, and each part is a slice. Several rules count slices, so they are never
/// merged.
class Game {
public:
    /// \a standard says by which of our games and rules the turns are to be judged.
    Game(const Options& options, const coach::Problem& standard);
    // The piece and the garbage refer to the game's options and its board.
    Q_DISABLE_COPY_MOVE(Game)
    ~Game() = default;

    [[nodiscard]] int frame() const { return frame_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const FallingPiece& piece() const { return piece_; }
    [[nodiscard]] std::optional<PieceType> heldPiece() const { return heldPiece_; }
    [[nodiscard]] std::span<const PieceType> queue() const { return std::span(writer_.dealt()).subspan(nextDealt_); }
    [[nodiscard]] const Score& score() const { return score_; }
    [[nodiscard]] const Garbage& garbage() const { return garbage_; }
    Garbage& garbage() { return garbage_; }

    /// A file that ends with a snapshot took it before counting a hold that ended the game.
    void setCountsFatalHold(bool counts) { countsFatalHold_ = counts; }
    void closeFrame();
    /// Plays the slice up to \a subframe, which is the part of the frame that has passed.
    void advanceTo(double subframe);
    /// A Charge is a direction that was held before the game began.
    void changeKey(KeyChange key);
    /// Ends the game. Unless it has been won, the rest of the frame is played, in which a fatal lock may fall.
    void end(Transcript::Ending ending);
    Transcript takeTranscript();

private:
    /// The delay and the repeats of Left or Right, in frames.
    struct AutoShift {
        double das = 0;
        double arr = 0;
    };

    [[nodiscard]] Millis now() const;
    void show();

    AutoShift& autoShiftOf(Action direction) { return autoShifts_[direction == Action::Left ? 0 : 1]; }
    void press(Action action, bool isCharged);
    void release(Action direction);
    void repeat(double frames);
    void cutAutoShift();
    bool shift(Action direction);
    void turn(int quarters);
    void hold();

    [[nodiscard]] bool fallsInstantly() const;
    void fallIfInstant();
    void fall(double frames);

    void dealBag();
    PieceType draw();
    void beginTurn();
    void spawn(PieceType type, bool isFromHold);
    void lock();
    void raiseLevel(int rows);
    void setLevel(int level);

    Options options_;
    TranscriptWriter writer_;
    Random random_;
    int nextDealt_ = 0;
    Board board_;
    FallingPiece piece_;
    std::optional<PieceType> heldPiece_;
    Garbage garbage_;
    Score score_;

    int frame_ = 0;
    double subframe_ = 0;
    double gravity_;
    double multiplier_;
    double linesToNextLevel_ = 0;

    KeySet keys_;
    Action lastDirection_ = Action::Left;
    std::array<AutoShift, 2> autoShifts_{};
    bool isAtWall_ = false;
    bool isHoldSpent_ = false;
    /// A hard drop is ignored for this many more slices.
    int guardedSlices_ = 0;
    bool lastLockCleared_ = false;
    bool countsFatalHold_ = true;
    bool isOver_ = false;
    std::optional<Transcript::Ending> ending_;
    Millis endedAt_{};

    /// The turn that is being played, as far as it is known at its start.
    coach::SteeringRecorder steering_;
    coach::RecordedTurn turn_;
    Transcript::TurnContext context_;
};

} // namespace fangkuai::ttr
