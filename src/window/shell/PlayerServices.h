#pragma once

#include "play/achievements/Achievements.h"
#include "play/achievements/PastFeats.h"
#include "play/practice/PracticeMode.h"
#include "play/replays/BackgroundReview.h"
#include "play/replays/ImportReview.h"
#include "play/session/Session.h"
#include "play/training/AssignmentRunner.h"
#include "play/training/Quiz.h"

namespace fangkuai {

class Profiles;

/// The services that work for the current player. They are built anew for the next one, so that no game, exercise or
/// review can carry over from one person to another.
struct PlayerServices {
    PlayerServices(Profiles& profiles, const Clock& clock);

    Session session;
    PracticeMode practiceMode;
    BackgroundReview backgroundReview;
    ImportReview importReview;
    AssignmentRunner assignmentRunner;
    Quiz quiz;
    Achievements achievements;
    PastFeats pastFeats;
};

} // namespace fangkuai
