#pragma once

#include "core/AutoShift.h"
#include "core/Dealer.h"
#include "core/Garbage.h"
#include "core/Handling.h"
#include "core/Tally.h"

namespace fangkuai {

/// A level at which pieces neither fall nor lock by themselves.
inline constexpr int noGravity = 0;

struct GameOptions {
    std::uint64_t seed = 0;
    Handling handling{};
    int level = 1;
    bool levelRises = true;
    /// In place of the rules' own gravity interval.
    std::optional<Millis> interval{};
    int digRows = 0;
    Board board{};
    /// Dealt before the seed's pieces.
    std::vector<Dealt> queue{};
    /// Already in play, where it is; it must fit the board.
    std::optional<Piece> piece{};
    /// When the first piece appears. Keys may be held before.
    Duration startsAt{};
    /// Carried over from earlier rounds.
    Tally tally{};
};

/// One board in play: a copyable value that only time and keys change.
class Game {
public:
    Game(const Rules& rules, GameOptions options);

    /// When something next happens without a key.
    [[nodiscard]] Duration nextDeadline() const;
    /// Makes all that is due up to and including \a time happen.
    void advanceTo(Duration time);

    void press(Action action);
    void release(Action action);
    /// Like a press of Left or Right that was made long enough ago to repeat now.
    void charge(Action direction);
    void setHandling(const Handling& handling);
    void receiveAttack(int rows) { garbage_.receive(rows, now_); }

    /// For practice. A piece that no longer fits appears afresh, and a lost game goes on.
    void setBoard(const Board& board);
    /// For practice. The first of \a pieces replaces the one in play.
    void setQueue(std::span<const PieceType> pieces);
    /// For practice.
    void setLevel(int level);

    /// What has happened since the last call.
    Events takeEvents();

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const Handling& handling() const { return handling_; }
    [[nodiscard]] Duration now() const { return now_; }
    /// During a clear delay it still has the full rows.
    [[nodiscard]] const Board& board() const { return board_; }
    /// None during a clear delay and after the end.
    [[nodiscard]] const std::optional<Piece>& piece() const { return piece_; }
    [[nodiscard]] std::optional<PieceType> heldPiece() const { return heldPiece_; }
    [[nodiscard]] bool canHold() const { return rules_->allows(Action::Hold) && !holdUsed_; }
    [[nodiscard]] std::span<const Dealt> previews() const { return dealer_.previews(); }
    /// The previews, and the pieces beyond them that are settled already.
    [[nodiscard]] std::span<const Dealt> queue() const { return dealer_.queue(); }
    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] const Chain& chain() const { return chain_; }
    [[nodiscard]] const Garbage& garbage() const { return garbage_; }
    [[nodiscard]] int level() const;
    /// Shifts and turns that count toward lockMoveLimit.
    [[nodiscard]] int lockMoves() const { return progress_.moves; }
    /// The deepest that the piece in play has been. Going lower clears lockMoves().
    [[nodiscard]] int lowestRowReached() const { return progress_.lowestRow; }
    [[nodiscard]] bool isHeld(Action action) const { return heldKeys_[indexOf(action)]; }
    [[nodiscard]] bool isClearing() const { return spawnAt_ != never && board_.fullRows().any(); }
    [[nodiscard]] bool isOver() const { return over_; }
    /// The stack is near the top.
    [[nodiscard]] bool isInDanger() const;

private:
    enum class Movement : std::uint8_t { Fall, Shift, Turn };
    enum class LockedBy : std::uint8_t { Player, Itself };

    /// What is known of the piece in play beyond its place.
    struct Progress {
        int lowestRow = 0;
        int moves = 0;
        int finesseCost = 0;
        bool resting = false;
        Spin spin = Spin::None;
    };

    bool beginPress(Action action);
    void runNextDue();
    void repeatShift();
    void stepByGravity();

    bool shift(int columns);
    void slide();
    void turn(Action action);
    bool fall(bool scored);
    void pressDown();
    void stepDown();
    void hardDrop();
    void hold();
    void moveTo(const Piece& piece, Movement movement, Spin spin = Spin::None);

    void spawn(Dealt dealt);
    void bringIntoPlay(const Piece& piece);
    void noteRest(const Piece& piece);
    void restartGravity();
    [[nodiscard]] Duration gravityInterval() const;

    void lock(LockedBy cause, int dropRows = 0);
    void score(Lock& lock);
    void finishLock();
    void report(Event::Kind kind, const Lock& lock = {});

    [[nodiscard]] bool fits(const Piece& piece) const { return board_.fits(rules_->cells(piece)); }
    [[nodiscard]] bool scoresByGuideline() const { return rules_->scoring == Rules::Scoring::Guideline; }

    const Rules* rules_;
    Handling handling_;
    std::optional<Millis> interval_;
    int startLevel_;
    bool levelRises_;

    Board board_;
    Dealer dealer_;
    Garbage garbage_;
    std::optional<Piece> piece_;
    Progress progress_;
    std::optional<PieceType> heldPiece_;
    bool holdUsed_ = false;
    bool over_ = false;
    Chain chain_;
    Tally tally_;
    int earlierLines_;

    std::bitset<allActions.size()> heldKeys_;
    AutoShift autoShift_;
    Duration now_{};
    Duration spawnAt_ = never;
    Duration downRepeatAt_ = never;
    Duration gravityAt_ = never;
    Duration lockAt_ = never;
    Duration dropGuardedUntil_{};

    Events events_;
};

} // namespace fangkuai
