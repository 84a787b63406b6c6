#include "window/home/Doors.h"

#include "data/profile/Options.h"
#include "window/text/GameFace.h"

namespace fangkuai {

QList<Door> Doors::all(const Options& options)
{
    const GameFace journey = GameFace::of(GameKind::Journey);
    return {
        {JourneyTab::Scroll, journey.picture, journey.name, journey.description},
        {Screen::Games, ".TTT. ..T.. I.... I.SSO ISSOO", tr("Games"), tr("Every game, with its options.")},
        {options.opponent, matchPicture, tr("Match"),
         tr("Play the computer, a friend beside you, or one over the network.")},
        {LearnTab::Lessons, learnPicture, tr("Learn"), tr("Lessons, puzzles and openers.")},
        {LearnTab::Today, "Z.Z.Z .LLL. ZLLLZ .LLL. Z.Z.Z", tr("Today"),
         tr("Five puzzles, one short race, and another try at moves of your own.")},
        {RecordsTab::HighScores, "....O ..S.O ..S.O I.S.O I.S.O", tr("Records"),
         tr("High scores, replays, and how you are getting on.")},
    };
}

} // namespace fangkuai
