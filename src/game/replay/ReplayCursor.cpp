#include "game/replay/ReplayCursor.h"

#include <algorithm>
#include <utility>

namespace fangkuai {

ReplayCursor::ReplayCursor(Replay replay) : replay_(std::move(replay)), cursor_{Match(replay_.setup)}
{
    constexpr std::chrono::seconds timeBetweenSnapshots{15};
    constexpr std::size_t entriesBetweenSnapshots = 4096;
    snapshots_.push_back(cursor_);
    while (cursor_.nextEntry < replay_.log.size()) {
        const bool tookEntry = stepToward(snapshots_.back().time + timeBetweenSnapshots);
        for (const Event& event : cursor_.match.takeEvents()) {
            if (event.kind == Event::Kind::Locked && event.seat == cursor_.match.viewpoint())
                addPieceTime(std::chrono::ceil<Millis>(event.at));
        }
        if (!tookEntry || cursor_.nextEntry - snapshots_.back().nextEntry == entriesBetweenSnapshots)
            snapshots_.push_back(cursor_);
    }
    seek(Millis::zero());
}

ReplayCursor::ReplayCursor(Replay part, const Cursor& start)
    : replay_(std::move(part)), cursor_(start), snapshots_{start}
{
}

ReplayCursor ReplayCursor::excerpt(Millis start, Millis end) const
{
    const std::vector<Entry>& log = replay_.log;
    // A snapshot from before the start leaves the excerpt an entry, and one entry beyond the end lets it get there.
    const Cursor& snapshot = snapshotAt(start - Millis(1));
    const auto last = std::ranges::next(std::ranges::upper_bound(log, end, {}, &Entry::at), 1, log.end());
    const auto first = log.begin() + static_cast<std::ptrdiff_t>(snapshot.nextEntry);
    return {Replay{replay_.setup, replay_.date, {first, last}}, Cursor{snapshot.match, snapshot.time}};
}

const ReplayCursor::Cursor& ReplayCursor::snapshotAt(Millis time) const
{
    return *std::prev(std::ranges::upper_bound(snapshots_.begin() + 1, snapshots_.end(), time, {}, &Cursor::time));
}

bool ReplayCursor::stepToward(Millis time)
{
    if (cursor_.nextEntry < replay_.log.size() && replay_.log[cursor_.nextEntry].at <= time) {
        const Entry& entry = replay_.log[cursor_.nextEntry++];
        cursor_.time = entry.at;
        play(cursor_.match, entry);
        return true;
    }
    cursor_.time = std::clamp(time, now(), length());
    cursor_.match.advanceTo(now());
    return false;
}

Events ReplayCursor::advanceTo(Millis time)
{
    Events events;
    for (bool more = true; more;) {
        more = stepToward(time);
        for (const Event& event : cursor_.match.takeEvents()) {
            if (events.size() < mostEventsAtOnce || events[events.size() - mostEventsAtOnce].at != event.at)
                events.push_back(event);
        }
    }
    return events;
}

void ReplayCursor::seek(Millis time)
{
    time = std::max(time, snapshots_.front().time);
    cursor_ = snapshotAt(time);
    for (bool more = true; more;) {
        more = stepToward(time);
        cursor_.match.takeEvents();
    }
}

} // namespace fangkuai
