#include "window/viewer/ReplayFootage.h"

#include "window/kit/MatchEffects.h"
#include "window/kit/MatchScene.h"
#include "window/text/GameTexts.h"
#include "window/viewer/TranscriptScene.h"

namespace fangkuai {
namespace {

/// Plays \a playhead through \a stretch, and takes a shot of each of the \a seats for every frame.
std::vector<Footage::Frame> framesOf(Playhead& playhead, const Stretch& stretch, std::span<const Seat> seats,
                                     const std::function<Scene(Seat)>& sceneOf,
                                     const std::function<std::vector<Effect>(const Event&)>& effectsOf)
{
    // A forged log can lock a thousand pieces within a frame, and painting all their effects would take hours.
    constexpr std::size_t mostEffectsInShot = 8;
    std::vector<Footage::Frame> frames;
    playhead.seek(stretch.start());
    for (Millis time = stretch.start(); time < stretch.end() + Footage::framePeriod; time += Footage::framePeriod) {
        const Events events = playhead.advanceTo(std::min(time, stretch.end()));
        Footage::Frame& frame = frames.emplace_back();
        for (const Seat seat : seats) {
            Footage::Shot& shot = frame.emplace_back(Footage::Shot{sceneOf(seat)});
            // Announcements stand where the section times would.
            shot.scene.shape.hasSections = false;
            for (const Event& event : events) {
                if (event.seat == seat && shot.effects.size() < mostEffectsInShot)
                    std::ranges::move(effectsOf(event), std::back_inserter(shot.effects));
            }
        }
    }
    return frames;
}

} // namespace

Footage footageOf(ReplayCursor cursor, const Stretch& stretch, const Options& options, const Seating& seating)
{
    const Match& match = cursor.match();
    const std::array bothSeats{match.viewpoint(), opposite(match.viewpoint())};
    const auto seats = std::span(bothSeats).first(match.seats().size());
    const auto sceneOf = [&](Seat seat) {
        Scene scene = MatchScene::ofReplay(match, seat, options);
        if (seats.size() > 1)
            scene.title = GameTexts::player(seating, seat);
        return scene;
    };
    std::vector<Footage::Frame> frames =
        framesOf(cursor, stretch, seats, sceneOf, [&](const Event& event) { return MatchEffects::of(match, event); });
    return {MatchScene::sceneryOf(match), std::move(frames)};
}

Footage footageOf(TranscriptCursor cursor, const Stretch& stretch, const Options& options)
{
    const auto sceneOf = [&](Seat seat) { return TranscriptScene::of(cursor, seat, options.ghost); };
    const auto effectsOf = [&](const Event& event) { return TranscriptScene::effectsOf(cursor, event); };
    return {.frames = framesOf(cursor, stretch, cursor.seats(), sceneOf, effectsOf)};
}

} // namespace fangkuai
