#include "bot/Turns.h"

#include <algorithm>
#include <utility>

namespace fangkuai::bot {
namespace {

bool isEdit(const Entry& entry)
{
    const Command* command = std::get_if<Command>(&entry.what);
    return command != nullptr && fangkuai::isEdit(*command);
}

/// Looks at a match after each thing that happens in it.
class TurnRecorder {
public:
    void look(Match& match, bool edited = false)
    {
        const Millis now = std::chrono::ceil<Millis>(match.now());
        for (const Event& event : match.takeEvents()) {
            if (event.seat != match.viewpoint() || !open_ || edited)
                continue;
            if (event.kind == Event::Kind::Held) {
                open_->played.useHold = true;
            } else if (event.kind == Event::Kind::Locked) {
                open_->played.placement = {event.lock.piece, event.lock.clear.spin};
                open_->lockedAt = now;
                open_->toppedOut = match.game().isOver();
                turns.push_back(*std::exchange(open_, std::nullopt));
            }
        }
        if (edited || match.isBetweenRounds() || match.game().isOver())
            open_.reset();
        if (!open_ && !match.isBetweenRounds())
            open(match.game(), now);
        if (open_ && open_->position.flight)
            followDelay(match.game(), now);
    }

    std::vector<RecordedTurn> turns;

private:
    void open(const Game& game, Millis now)
    {
        std::optional<Position> position = Position::of(game);
        if (!position)
            return;
        // Whoever tries again from here begins with no key held.
        if (position->flight)
            position->flight->heldKeys = {};
        open_ = {.number = game.tally().pieces + 1, .appearedAt = now, .position = std::move(*position)};
    }

    void followDelay(const Game& game, Millis now)
    {
        if (std::exchange(wasClearing_, game.isClearing()))
            open_->appearedAt = now;
        if (game.piece() && open_->laterPreviews.empty())
            open_->laterPreviews.assign(game.previews().begin(), game.previews().end());
    }

    std::optional<RecordedTurn> open_;
    bool wasClearing_ = false;
};

} // namespace

std::vector<RecordedTurn> turnsOf(const Replay& replay, const std::stop_token& stop)
{
    Match match(replay.setup);
    TurnRecorder recorder;
    recorder.look(match);
    for (const Entry& entry : replay.log) {
        if (stop.stop_requested())
            break;
        while (!match.isOver() && match.now() < entry.at) {
            match.advanceTo(std::min<Duration>(entry.at, match.nextDeadline()));
            recorder.look(match);
        }
        play(match, entry);
        recorder.look(match, isEdit(entry));
    }

    if (match.outcome() == Outcome::Completed && match.seats().size() == 1) {
        for (RecordedTurn& turn : recorder.turns)
            turn.nearTheGoal = match.game().tally().pieces - turn.number <= match.info().rules->dealing.previews;
    }
    return std::move(recorder.turns);
}

} // namespace fangkuai::bot
