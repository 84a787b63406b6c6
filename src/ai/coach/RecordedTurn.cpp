#include "ai/coach/RecordedTurn.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace fangkuai::coach {
namespace {

bool isEdit(const Entry& entry)
{
    const Command* command = std::get_if<Command>(&entry.what);
    return command != nullptr && fangkuai::isEdit(*command);
}

/// A problem knows its gravity only by its level, so where gravity rises with time it gets the level that falls alike.
int levelForSpeedOf(const Game& game, const Position& position)
{
    if (position.frameState)
        return position.frameState->level;
    const ContinuousTiming& timing = *game.rules().continuous();
    return timing.acceleration.from != never ? timing.levelWith(game.rowTime()) : game.level();
}

/// Adds to the queue of \a turn the later pieces that the \a next turn reveals.
void extendQueue(RecordedTurn& turn, const RecordedTurn& next)
{
    std::vector<Dealt>& queue = turn.problem.queue;
    const auto [piece, held, fromQueue] = takePiece(queue, turn.problem.heldPiece, turn.played.useHold);
    const auto taken = static_cast<std::size_t>(fromQueue);
    const std::size_t known = std::min(Problem::longestQueue, taken + next.problem.queue.size());
    while (piece && !next.startsAfresh && queue.size() < known)
        queue.push_back(next.problem.queue[queue.size() - taken]);
}

/// A picture asks for the very holes and towers that the coach warns of, and may be passed by topping out.
bool isPicture(const Match& match)
{
    return std::holds_alternative<goals::FillPicture>(match.setup().goal);
}

/// Cuts a match into turns. It must be shown the match after each thing that happens in it.
class TurnRecorder {
public:
    TurnRecorder(const TurnVisitor& visit, bool isOwnPlay) : visit_(visit), isOwnPlay_(isOwnPlay) {}

    void look(Match& match, bool edited = false)
    {
        const Millis now = std::chrono::ceil<Millis>(match.now());
        bool wasHelped = false;
        for (const Event& event : match.takeEvents()) {
            wasHelped |= event.seat == match.viewpoint() && event.kind == Event::Kind::Helped;
            if (event.seat != match.viewpoint() || !open_ || edited)
                continue;
            if (event.kind == Event::Kind::Held) {
                open_->played.useHold = true;
                isSteering_ = false;
            } else if (event.kind == Event::Kind::Locked) {
                close(event.lock, match, now);
            }
        }
        if (edited || wasHelped || match.isBetweenRounds() || match.game().isOver()) {
            open_.reset();
            isAfresh_ = true;
        }
        if (!open_ && !match.isBetweenRounds())
            open(match, now);
        // The player may have chosen a place before the partner's help moved the rows.
        if (open_ && wasHelped)
            open_->canBeJudged = false;
        if (open_ && match.game().frames() != nullptr)
            followDelay(match.game(), now);
        if (open_ && match.game().piece())
            followPiece(*match.game().piece(), now);
    }

    /// Notes that the player takes over here. The earlier turns were played by the replay, and so was the open one,
    /// unless its piece has only just appeared.
    void noteTakeOver(Millis now)
    {
        if (open_ && open_->appearedAt < now)
            open_->isOwn = false;
        isOwnPlay_ = true;
    }

    void finish(const Match& match)
    {
        const bool isWon = match.outcome() == Outcome::Completed && !match.setup().hasRivals();
        for (RecordedTurn& turn : recent_) {
            if (isWon && match.game().tally().pieces - turn.number < turn.problem.seen)
                turn.canBeJudged = false;
            visit_(std::move(turn));
        }
    }

private:
    void open(const Match& match, Millis now)
    {
        const Game& game = match.game();
        const std::optional<Position> position = Position::of(game);
        if (!position)
            return;
        RecordedTurn& turn = open_.emplace();
        turn.number = game.tally().pieces + 1;
        turn.round = match.round();
        isSteering_ = false;
        turn.appearedAt = now;
        turn.startsAfresh = std::exchange(isAfresh_, false);
        turn.canBeJudged = position->canHold == game.rules().allows(Action::Hold) && !isPicture(match);
        Problem& problem = turn.problem = Problem::in(match.setup());
        problem.level = levelForSpeedOf(game, *position);
        problem.board = position->board;
        problem.heldPiece = position->heldPiece;
        problem.setChain(position->chain);
        problem.waitingGarbage = position->waitingGarbage;
        const bool isDealtTurned = game.rules().dealing.method == Dealing::Method::UniformTurned;
        problem.queue.push_back({position->piece.type, isDealtTurned ? position->piece.rotation : 0});
        see(position->previews);
    }

    void see(std::span<const Dealt> previews)
    {
        Problem& problem = open_->problem;
        problem.queue.resize(1);
        problem.queue.insert(problem.queue.end(), previews.begin(), previews.end());
        problem.seen = static_cast<int>(problem.queue.size());
    }

    /// In a game that counts frames, a turn begins before its piece appears and reveals the preview.
    void followDelay(const Game& game, Millis now)
    {
        if (std::exchange(wasClearing_, game.isClearing()))
            open_->appearedAt = now;
        if (game.piece() && open_->problem.seen == 1)
            see(game.previews());
    }

    void followPiece(const Piece& piece, Millis now)
    {
        const Problem& problem = open_->problem;
        if (!std::exchange(isSteering_, true))
            steering_.begin(problem.startOf(piece.type), now);
        steering_.follow(problem.rules(), problem.board, piece, now);
    }

    void close(const Lock& lock, const Match& match, Millis now)
    {
        const Game& game = match.game();
        if (isSteering_)
            open_->steering = steering_.finish(game.rules(), open_->problem.board, lock.piece, now);
        open_->played.placement = {lock.piece, lock.clear.spin};
        open_->clear = lock.clear;
        open_->attack = lock.attack;
        open_->lockedAt = now;
        open_->toppedOut = game.isOver() && !isPicture(match);
        open_->isOwn &= isOwnPlay_;
        recent_.push_back(*std::exchange(open_, std::nullopt));
        for (std::size_t index = recent_.size() - 1; index > 0; --index)
            extendQueue(recent_[index - 1], recent_[index]);
        if (recent_.size() > Problem::longestQueue) {
            visit_(std::move(recent_.front()));
            recent_.pop_front();
        }
    }

    const TurnVisitor& visit_;
    bool isOwnPlay_;
    /// These turns wait to learn which pieces came next, and whether the game ended.
    std::deque<RecordedTurn> recent_;
    std::optional<RecordedTurn> open_;
    SteeringRecorder steering_;
    /// Whether the recorder has seen the piece in play.
    bool isSteering_ = false;
    bool isAfresh_ = true;
    bool wasClearing_ = false;
};

} // namespace

TurnSource turnsOf(const Replay& replay)
{
    return [&replay](const TurnVisitor& visit, const std::stop_token& stop) { forEachTurn(replay, visit, stop); };
}

TurnSource turnsOf(std::span<const RecordedTurn> turns)
{
    return [turns](const TurnVisitor& visit, const std::stop_token& /*stop*/) { std::ranges::for_each(turns, visit); };
}

void forEachTurn(const Replay& replay, const TurnVisitor& visit, const std::stop_token& stop)
{
    Match match(replay.setup);
    const std::optional<std::size_t> takeOver = replay.lastTakeOver();
    TurnRecorder recorder(visit, !takeOver);
    recorder.look(match);
    for (const Entry& entry : replay.log) {
        if (stop.stop_requested())
            return;
        while (!match.isOver() && match.now() < entry.at) {
            match.advanceTo(std::min<Duration>(entry.at, match.nextDeadline()));
            recorder.look(match);
        }
        play(match, entry);
        recorder.look(match, isEdit(entry));
        if (takeOver && &entry == &replay.log[*takeOver])
            recorder.noteTakeOver(entry.at);
    }
    recorder.finish(match);
}

} // namespace fangkuai::coach
