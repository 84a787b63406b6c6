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
    time = std::max(time, Millis::zero());
    cursor_ = *std::prev(std::ranges::upper_bound(snapshots_, time, {}, &Cursor::time));
    for (bool more = true; more;) {
        more = stepToward(time);
        cursor_.match.takeEvents();
    }
}

} // namespace fangkuai
