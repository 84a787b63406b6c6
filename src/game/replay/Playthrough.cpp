#include "game/replay/Playthrough.h"

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

bool canBeLogged(const Command& command)
{
    const auto* handling = std::get_if<Handling>(&command);
    const auto* queue = std::get_if<SetQueue>(&command);
    const auto* whole = std::get_if<SetPosition>(&command);
    return (handling == nullptr || handling->isValid())
        && (queue == nullptr || queue->pieces.size() <= SetQueue::longest)
        && (whole == nullptr || whole->position().queue.size() <= SetQueue::longest);
}

Seating seatingForTakeOver(Seating seating, Animal animal)
{
    const bool wasShared = seating.isShared();
    Occupant& own = seating[seating.viewpoint];
    Occupant& rival = seating[opposite(seating.viewpoint)];
    const bool rivalIsAway =
        rival.kind == Occupant::Kind::Remote || (rival.kind == Occupant::Kind::Local && !wasShared);
    // Each seat keeps its handling, or the log would play differently.
    if (rivalIsAway)
        rival = {Occupant::Kind::Computer, own.animal.value_or(animal), {}, rival.handling};
    own = {.kind = Occupant::Kind::Local, .handling = own.handling};
    rival.player.clear(); // Whoever had that seat in the replay gets no result from what is played now.
    return seating;
}

} // namespace

Playthrough::Playthrough(const Setup& setup, std::chrono::sys_seconds date)
    : replay_{setup, date}, match_(setup), digest_(setup, date)
{
    snapshots_.push_back({match_, digest_});
}

std::variant<Playthrough, Playthrough::Mismatch> Playthrough::restore(Replay replay)
{
    Playthrough restored(replay.setup, replay.date);
    restored.replay_.log = std::move(replay.log);
    bool finished = false;
    for (std::size_t index = 0; index < restored.replay_.log.size(); ++index) {
        const Entry& entry = restored.replay_.log[index];
        if (finished)
            return Mismatch{index};
        // A missing check is a mismatch too. Otherwise deleting them all would let any edit pass.
        restored.advanceUntilCheckIsDue(entry.at);
        const Check* check = std::get_if<Check>(&entry.what);
        const bool holds =
            check != nullptr ? *check == restored.currentCheck() && entry.seat == Seat::First : !restored.isCheckDue();
        if (!holds || restored.now() != entry.at)
            return Mismatch{index};
        finished = check != nullptr && check->last;
        restored.playEntry(index);
        restored.events_.clear();
    }
    return restored;
}

Playthrough Playthrough::takeOver(const Replay& replay, Millis time, Animal animal)
{
    Setup setup = replay.setup;
    setup.seating = seatingForTakeOver(setup.seating, animal);
    const auto playedUntil = [&](Millis end) {
        const auto last = std::ranges::upper_bound(replay.log, end, {}, &Entry::at);
        Playthrough played = rebuilt(setup, replay.date, {replay.log.begin(), last});
        played.advanceTo(std::min(end, replay.length()));
        return played;
    };

    std::optional<Playthrough> taken = playedUntil(time);
    while (taken->match_.isOver()) { // A finished game cannot become unranked, and would count a second time.
        const Millis justBefore = taken->now() - Millis(1);
        taken.reset(); // This keeps only one copy of the log in memory.
        taken = playedUntil(justBefore);
    }
    taken->markTakeOver();
    return std::move(*taken);
}

Playthrough Playthrough::backToTakeOver(const Replay& replay)
{
    const std::size_t end = replay.lastTakeOver().value();
    Playthrough taken = rebuilt(replay.setup, replay.date, std::span(replay.log).first(end));
    taken.advanceTo(replay.log[end].at);
    taken.markTakeOver();
    return taken;
}

void Playthrough::markTakeOver()
{
    apply(match_.viewpoint(), TakeOver{});
    if (match_.isLinked())
        apply(match_.viewpoint(), Unlink{});
    releaseAllKeys();
    takeEvents();
}

Playthrough Playthrough::rebuilt(const Setup& setup, std::chrono::sys_seconds date, std::span<const Entry> log)
{
    Playthrough played(setup, date);
    // Leave room to play on, because a vector that has to grow is in memory twice while it moves.
    played.replay_.log.reserve(log.size() + log.size() / 16);
    for (const Entry& entry : log) {
        // The checks are computed again, since other players may make it another variant, or a ranked game.
        played.match_.advanceTo(entry.at);
        played.append(std::holds_alternative<Check>(entry.what) ? Entry{entry.at, entry.seat, played.currentCheck()}
                                                                : entry);
        played.events_.clear();
    }
    return played;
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
    // Go one deadline at a time, so that the log does not depend on how often the caller advances time.
    while (!isCheckDue() && now() < time) {
        match_.advanceTo(std::min(time, std::chrono::ceil<Millis>(match_.nextDeadline())));
        collectEvents();
    }
}

void Playthrough::apply(Seat seat, const Command& command)
{
    if (match_.isOver() || !canBeLogged(command))
        return;
    checkIfDue(); // A log that was cut short may still lack its last check.
    append({now(), seat, command});
    checkIfDue();
}

void Playthrough::rename(Seat seat, const std::string& name)
{
    replay_.setup.seating[seat].name = name;
    match_.rename(seat, name);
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
    replay_.log.push_back(entry);
    playEntry(replay_.log.size() - 1);
}

void Playthrough::playEntry(std::size_t index)
{
    const Entry& entry = replay_.log[index];
    play(match_, entry);
    collectEvents();
    digest_.add(entry);
    takeSnapshotIfDue(index + 1);

    if (const Command* command = std::get_if<Command>(&entry.what)) {
        checkDue_ |= isEdit(*command);
    } else if (std::exchange(checkDue_, false) && match_.info().allowsUndo) {
        undoPoints_.push_back(index + 1);
        undone_.clear();
        undoneLengths_.clear();
    }
}

void Playthrough::takeSnapshotIfDue(std::size_t entriesPlayed)
{
    if (entriesPlayed % snapshotInterval == 0 && match_.info().allowsUndo)
        snapshots_.push_back({match_, digest_});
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
    const std::size_t end = lastUndoPoint();
    undoPoints_.pop_back();
    for (std::size_t index = end; index > lastUndoPoint(); --index)
        undone_.push_front(std::move(replay_.log[index - 1]));
    undoneLengths_.push_back(end - lastUndoPoint());
    cutLog(lastUndoPoint());
    resumeAtEndOfLog();
}

void Playthrough::redo()
{
    if (!canRedo())
        return;
    cutLog(lastUndoPoint());
    for (std::size_t count = 0; count < undoneLengths_.back(); ++count) {
        replay_.log.push_back(std::move(undone_.front()));
        undone_.pop_front();
    }
    undoneLengths_.pop_back();
    undoPoints_.push_back(replay_.log.size());
    resumeAtEndOfLog();
}

void Playthrough::cutLog(std::size_t size)
{
    replay_.log.resize(size);
    while (snapshots_.size() > size / snapshotInterval + 1)
        snapshots_.pop_back();
}

void Playthrough::resumeAtEndOfLog()
{
    // Handling and gravity are preferences and not moves, so they survive an undo.
    const Handling handling = match_.game().handling();
    const int level = match_.game().level();
    const bool wasTakenOver = match_.takenOverAt().has_value();

    match_ = snapshots_.back().match;
    digest_ = snapshots_.back().digest;
    for (std::size_t index = (snapshots_.size() - 1) * snapshotInterval; index < replay_.log.size(); ++index) {
        play(match_, replay_.log[index]);
        match_.takeEvents(); // They were reported when they first happened.
        digest_.add(replay_.log[index]);
        takeSnapshotIfDue(index + 1);
    }
    checkDue_ = false;

    releaseAllKeys();
    // Undoing into the replay's own moves must not make the rest of them the player's.
    if (wasTakenOver && !match_.takenOverAt())
        apply(match_.viewpoint(), TakeOver{});
    if (match_.game().handling() != handling)
        apply(match_.viewpoint(), handling);
    if (match_.info().allowsEdits && match_.game().level() != level)
        apply(match_.viewpoint(), SetLevel{level});
    mark();
}

} // namespace fangkuai
