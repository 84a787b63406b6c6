#pragma once

#include "game/core/Dealer.h"
#include "game/core/Garbage.h"
#include "game/core/Grade.h"
#include "game/core/Handicap.h"
#include "game/core/Handling.h"
#include "game/core/Tally.h"

namespace fangkuai {

struct GameOptions {
    std::uint64_t seed = 0;
    Handling handling{};
    /// If set, this replaces the rules' first level.
    std::optional<int> level{};
    /// Whether the game gets harder as its rules have it: by levels, or by time.
    bool speedsUp = true;
    /// If set, this replaces the rules' own time for a row. It applies only in continuous time.
    std::optional<Millis> interval{};
    int digRows = 0;
    /// How many of a hundred rows within an attack have their hole elsewhere than the row before.
    int holeMoves = 0;
    Board board{};
    /// These pieces are dealt before those of the seed.
    std::vector<Dealt> queue{};
    /// Whether the seed deals nothing after the queue. It applies only in continuous time.
    bool queueEnds = false;
    std::optional<PieceType> heldPiece{};
    /// A piece that is already in play. It must fit the board where it is.
    std::optional<Piece> piece{};
    /// When the first piece appears, in continuous time. Keys may be held before that.
    Duration startsAt{};
    /// The tally that is carried over from earlier rounds.
    Tally tally{};
    AttackScale scale{};
    /// What a game that begins in the middle of a round has behind it.
    Momentum momentum{};
};

/// A position at the start of a turn, with all the pieces that will ever follow. The dealer's first piece is played
/// next.
struct TurnStart {
    Board board;
    Dealer dealer;
    std::optional<PieceType> heldPiece;
    /// Decides the holes of all garbage that will follow.
    Random holes;
};

/// A board with its pieces, score and level. It knows what each event does to them, and a stepper says when.
class Playfield {
public:
    /// How a piece came to lock, as its stepper saw it.
    struct Landing {
        Spin spin = Spin::None;
        int dropRows = 0;
        int softDropCount = 0;
        /// The presses that were made for the piece, as finesseCost() counts them.
        int finesseCost = 0;
    };

    Playfield(const Rules& rules, const GameOptions& options);

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const Handling& handling() const { return handling_; }
    [[nodiscard]] Duration now() const { return now_; }
    /// During a clear delay, the board still has its full rows.
    [[nodiscard]] const Board& board() const { return board_; }
    /// There is no piece during a delay or after the end.
    [[nodiscard]] const std::optional<Piece>& piece() const { return piece_; }
    [[nodiscard]] std::optional<PieceType> heldPiece() const { return heldPiece_; }
    [[nodiscard]] bool canHold() const;
    [[nodiscard]] std::span<const Dealt> previews() const { return dealer_.previews(); }
    /// Returns the previews, and the pieces beyond them that are already settled.
    [[nodiscard]] std::span<const Dealt> queue() const { return dealer_.queue(); }
    /// Returns the piece in play, and those after it that are shown or were asked for.
    [[nodiscard]] std::vector<PieceType> knownPieces() const;
    [[nodiscard]] TurnStart turnStart() const;
    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] const Chain& chain() const { return chain_; }
    [[nodiscard]] Momentum momentum() const;
    [[nodiscard]] const Garbage& garbage() const { return garbage_; }
    /// There is no grading unless the scoring gives grades.
    [[nodiscard]] const std::optional<Grading>& grading() const { return grading_; }
    [[nodiscard]] int level() const { return level_; }
    /// Returns what the level will be once the next piece has appeared.
    [[nodiscard]] int levelAtEntry() const;
    [[nodiscard]] int startLevel() const { return startLevel_; }
    /// Returns how far the level has come, counted from 1 in steps that a player notices.
    [[nodiscard]] int stage() const;
    /// Whether the player holds the key now. A game that counts frames may not have seen that yet.
    [[nodiscard]] bool isHeld(Action action) const { return heldKeys_.has(action); }
    [[nodiscard]] bool isOver() const { return over_; }
    /// Whether full rows are waiting to be removed.
    [[nodiscard]] bool isClearing() const { return !piece_ && !over_ && board_.fullRows().any(); }
    /// Whether the stack is near the top.
    [[nodiscard]] bool isInDanger() const;
    /// Whether the stack has been near the top after any lock.
    [[nodiscard]] bool wasInDanger() const { return wasInDanger_; }
    [[nodiscard]] bool fits(const Piece& piece) const { return rules_->fits(board_, piece); }
    /// Whether a piece is in play and has room to move \a by that offset.
    [[nodiscard]] bool canMove(Point by) const { return piece_ && fits(piece_->moved(by)); }

    void setNow(Duration time) { now_ = time; }
    void setHandling(const Handling& handling) { handling_ = handling; }
    /// Returns false, and does nothing, if the key is already in that state or the rules lack it.
    bool setHeld(Action action, bool held);
    void report(Event::Kind kind, const Lock& lock = {});
    Events takeEvents();

    [[nodiscard]] bool canDeal() const { return heldPiece_ || !queue().empty(); }
    /// Takes the next piece from the queue, or once that has ended, from the hold.
    Dealt deal();
    /// Puts the piece in play aside, and returns the one that is to appear instead.
    Dealt swapWithHold();
    /// Puts a new piece in play, or moves the one in play. With no \a piece, the game is over.
    void put(const std::optional<Piece>& piece);
    void addPoints(int points) { tally_.score += points; }
    /// Fixes the piece in play, and scores it. Returns whether it has filled any row.
    bool lock(const Landing& landing);
    /// Takes the full rows away and lets garbage rise, which may end the game.
    void settle();

    void receiveAttack(int rows) { garbage_.receive(rows, now_ + rules_->defence.garbageDelay); }
    void receiveAttackAtOnce(int rows) { garbage_.receive(rows, now_); }
    void receiveRun(const Garbage::Run& run) { garbage_.receive(run); }
    void setBoard(const Board& board) { board_ = board; }
    /// Replaces the queue. The piece in play is removed, and the hold may be used again.
    void setQueue(std::span<const Dealt> queue);
    /// Replaces the held piece, and lets the hold be used again.
    void setHold(std::optional<PieceType> piece);
    /// Replaces the whole position. The piece in play and the waiting garbage are removed, and the round has the
    /// momentum that it began with.
    void setTurnStart(const TurnStart& start);
    void setLevel(int level);

private:
    /// Scores the rows that \a lock has filled, and raises the level.
    void reward(Lock& lock, const Landing& landing);
    /// Cancels waiting garbage with \a attack, and notes in \a lock what is left to send.
    void send(const Attack& attack, Lock& lock);

    const Rules* rules_;
    Handling handling_;
    Duration now_{};
    KeySet heldKeys_;

    Board board_;
    Dealer dealer_;
    Garbage garbage_;
    std::optional<Piece> piece_;
    std::optional<PieceType> heldPiece_;
    bool holdUsed_ = false;
    bool over_ = false;
    bool wasInDanger_ = false;

    int startLevel_;
    int level_;
    bool speedsUp_;
    Duration startsAt_;
    /// This count leaves out the lines of earlier rounds.
    int linesSinceStart_ = 0;
    Momentum momentumAtStart_;
    Chain chain_;
    int piecesInRound_;
    int rowsSentInRound_;
    Tally tally_;
    std::optional<Grading> grading_;
    AttackScale scale_;
    int hundredthsOfAttack_ = 0;

    Events events_;
};

} // namespace fangkuai
