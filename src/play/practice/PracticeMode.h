#pragma once

#include "play/practice/FumenPager.h"
#include "play/practice/PerfectClearGuide.h"

namespace fangkuai {

/// Groups everything that works on a game that allows edits. In any other game, all of it is inactive.
struct PracticeMode {
    explicit PracticeMode(GameEngine& engine) : practice(engine), guide(engine, practice), pager(engine, practice) {}

    Practice practice;
    PerfectClearGuide guide;
    FumenPager pager;
};

} // namespace fangkuai
