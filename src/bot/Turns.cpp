#include "bot/Turns.h"

#include <algorithm>
#include <utility>

namespace fangkuai::bot {
namespace {

bool isEdit(const Entry& entry)
{
    const Command* command = std::get_if<Command>(&entry.what);
    return command != nullptr
        && (std::holds_alternative<SetBoard>(*command) || std::holds_alternative<SetQueue>(*command));
}

/// Looks at a match after each thing that happens in it.
class TurnRecorder {
public:
    void look(Match& match, bool edited = false)
    {
        const Millis now = std::chrono::ceil<Millis>(match.now());
        for (const Event& event : match.takeEvents()) {
            if (event.seat != Seat::First || !open_ || edited)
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
        if (open_ || match.isBetweenRounds())
            return;
        if (std::optional<Position> position = Position::of(match.game()))
            open_ = {.number = match.game().tally().pieces + 1, .appearedAt = now, .position = std::move(*position)};
    }

    std::vector<Turn> turns;

private:
    std::optional<Turn> open_;
};

} // namespace

std::vector<Turn> turnsOf(const Replay& replay, const std::stop_token& stop)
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

    if (match.outcome() == Match::Outcome::Completed && match.seats().size() == 1) {
        for (Turn& turn : recorder.turns)
            turn.nearTheGoal = match.game().tally().pieces - turn.number <= match.info().rules->previews;
    }
    return std::move(recorder.turns);
}

} // namespace fangkuai::bot
