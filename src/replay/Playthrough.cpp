#include "replay/Playthrough.h"

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

bool canBeLogged(const Command& command)
{
    const auto* handling = std::get_if<Handling>(&command);
    const auto* queue = std::get_if<SetQueue>(&command);
    return (handling == nullptr || handling->isValid())
        && (queue == nullptr || queue->pieces.size() <= SetQueue::longest);
}

} // namespace

Playthrough::Playthrough(const Setup& setup, std::chrono::sys_seconds date)
    : replay_{setup, date}, match_(setup), digest_(setup, date)
{
    past_.push_back({match_, digest_, 0});
}

std::variant<Playthrough, Playthrough::Mismatch> Playthrough::restore(const Replay& replay)
{
    Playthrough restored(replay.setup, replay.date);
    restored.replay_.log.reserve(replay.log.size());
    for (std::size_t index = 0; index < replay.log.size(); ++index) {
        const Entry& entry = replay.log[index];
        if (restored.replay_.isFinished())
            return Mismatch{index};
        // A missing check is a mismatch too. Otherwise deleting them all would let any edit pass.
        restored.advanceUntilCheckIsDue(entry.at);
        const Check* check = std::get_if<Check>(&entry.what);
        const bool holds =
            check != nullptr ? *check == restored.currentCheck() && entry.seat == Seat::First : !restored.isCheckDue();
        if (!holds || restored.now() != entry.at)
            return Mismatch{index};
        restored.append(entry);
        restored.events_.clear();
    }
    return restored;
}

Playthrough Playthrough::takeOver(const Replay& replay, Millis time)
{
    Playthrough taken(replay.setup, replay.date);
    for (const Entry& entry : replay.log) {
        if (entry.at > time)
            break;
        taken.append(entry);
        taken.events_.clear();
    }
    taken.advanceTo(std::min(time, replay.length()));
    if (taken.match_.isOver()) // It could no longer be unranked, and would count a second time.
        return takeOver(replay, taken.now() - Millis(1));
    taken.apply(Seat::First, Unrank{});
    taken.releaseAllKeys();
    taken.takeEvents();
    return taken;
}

void Playthrough::advanceTo(Millis time)
{
    while (!match_.isOver() && now() < time) {
        advanceUntilCheckIsDue(time);
        checkIfDue();
    }
}

void Playthrough::advanceUntilCheckIsDue(Millis time)
{
    // One deadline at a time, so that the log does not depend on how often time is advanced.
    while (!isCheckDue() && now() < time) {
        match_.advanceTo(std::min(time, std::chrono::ceil<Millis>(match_.nextDeadline())));
        collectEvents();
    }
}

void Playthrough::apply(Seat seat, const Command& command)
{
    if (match_.isOver() || !canBeLogged(command))
        return;
    checkIfDue(); // A log that was cut may still owe one.
    append({now(), seat, command});
    checkIfDue();
}

void Playthrough::releaseAllKeys()
{
    for (const Seat seat : match_.seats()) {
        for (const Action action : allActions) {
            if (match_.game(seat).isHeld(action))
                apply(seat, KeyChange{KeyChange::Kind::Release, action});
        }
    }
}

void Playthrough::mark()
{
    const bool marked =
        replay_.length() == now() && (replay_.log.empty() || std::holds_alternative<Check>(replay_.log.back().what));
    if (!replay_.isFinished() && (!marked || isCheckDue()))
        append({now(), Seat::First, currentCheck()});
}

Events Playthrough::takeEvents()
{
    return std::exchange(events_, {});
}

void Playthrough::append(const Entry& entry)
{
    play(match_, entry);
    collectEvents();
    digest_.add(entry);
    replay_.log.push_back(entry);

    if (const Command* command = std::get_if<Command>(&entry.what)) {
        checkDue_ |= std::holds_alternative<SetBoard>(*command) || std::holds_alternative<SetQueue>(*command);
    } else if (std::exchange(checkDue_, false) && match_.info().editable) {
        past_.push_back({match_, digest_, replay_.log.size()});
        future_.clear();
    }
}

void Playthrough::collectEvents()
{
    for (const Event& event : match_.takeEvents()) {
        checkDue_ |= event.kind == Event::Kind::Locked;
        events_.push_back(event);
    }
}

void Playthrough::checkIfDue()
{
    if (isCheckDue())
        mark();
}

void Playthrough::undo()
{
    if (!canUndo())
        return;
    const auto logAt = [this](const Checkpoint& point) {
        return replay_.log.begin() + static_cast<std::ptrdiff_t>(point.logSize);
    };
    Checkpoint latest = std::move(past_.back());
    past_.pop_back();
    std::vector<Entry> entries(logAt(past_.back()), logAt(latest));
    future_.push_back({std::move(latest), std::move(entries)});
    returnTo(past_.back());
}

void Playthrough::redo()
{
    if (!canRedo())
        return;
    Undone next = std::move(future_.back());
    future_.pop_back();
    replay_.log.resize(past_.back().logSize);
    replay_.log.insert(replay_.log.end(), next.entries.begin(), next.entries.end());
    past_.push_back(std::move(next.checkpoint));
    returnTo(past_.back());
}

void Playthrough::returnTo(const Checkpoint& checkpoint)
{
    // Handling and gravity are preferences, not moves: they outlast an undo.
    const Handling handling = match_.game().handling();
    const int level = match_.game().level();

    match_ = checkpoint.match;
    digest_ = checkpoint.digest;
    replay_.log.resize(checkpoint.logSize);
    checkDue_ = false;

    releaseAllKeys();
    if (match_.game().handling() != handling)
        apply(Seat::First, handling);
    if (match_.game().level() != level)
        apply(Seat::First, SetLevel{level});
    mark();
}

} // namespace fangkuai
