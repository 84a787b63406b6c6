#pragma once

#include "play/practice/FumenPager.h"
#include "play/practice/OddsStudy.h"
#include "play/practice/PerfectClearGuide.h"

namespace fangkuai {

/// Groups everything that works on a game that allows edits. In any other game, all of it is inactive.
struct PracticeMode {
    explicit PracticeMode(GameEngine& engine)
        : practice(engine), guide(engine, practice), study(engine, practice, guide), pager(engine, practice)
    {
    }

    Practice practice;
    PerfectClearGuide guide;
    OddsStudy study;
    FumenPager pager;
};

} // namespace fangkuai
