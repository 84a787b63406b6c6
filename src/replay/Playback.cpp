#include "replay/Playback.h"

#include <algorithm>
#include <utility>

namespace fangkuai {

Playback::Playback(Replay replay) : replay_(std::move(replay)), cursor_{Match(replay_.setup)}
{
    constexpr std::chrono::seconds snapshotInterval{15};
    snapshots_.push_back(cursor_);
    do {
        for (const Event& event : advanceTo(now() + snapshotInterval)) {
            if (event.kind == Event::Kind::Locked && event.seat == Seat::First)
                pieceTimes_.push_back(std::chrono::ceil<Millis>(event.at));
        }
        snapshots_.push_back(cursor_);
    } while (now() < length());
    seek(Millis::zero());
}

Events Playback::advanceTo(Millis time)
{
    cursor_.time = std::clamp(time, now(), length());
    for (; cursor_.nextEntry < replay_.log.size() && replay_.log[cursor_.nextEntry].at <= now(); ++cursor_.nextEntry)
        play(cursor_.match, replay_.log[cursor_.nextEntry]);
    cursor_.match.advanceTo(now());
    return cursor_.match.takeEvents();
}

void Playback::seek(Millis time)
{
    const auto after = std::ranges::upper_bound(snapshots_, std::max(time, Millis::zero()), {}, &Cursor::time);
    cursor_ = *std::prev(after);
    advanceTo(time);
}

Millis Playback::nextPieceTime() const
{
    const auto next = std::ranges::upper_bound(pieceTimes_, now());
    return next != pieceTimes_.end() ? *next : length();
}

Millis Playback::previousPieceTime() const
{
    const auto notBefore = std::ranges::lower_bound(pieceTimes_, now());
    return notBefore != pieceTimes_.begin() ? *std::prev(notBefore) : Millis::zero();
}

} // namespace fangkuai
