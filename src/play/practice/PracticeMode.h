#pragma once

#include "play/practice/FumenPager.h"
#include "play/practice/PerfectClearGuide.h"

namespace fangkuai {

/// Everything that works on a game that allows edits. All of it lies idle in any other game.
struct PracticeMode {
    explicit PracticeMode(GameEngine& engine) : practice(engine), guide(engine, practice), pager(engine, practice) {}

    Practice practice;
    PerfectClearGuide guide;
    FumenPager pager;
};

} // namespace fangkuai
