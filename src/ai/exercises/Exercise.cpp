#include "ai/exercises/Exercise.h"

namespace fangkuai::exercises {

Setup Exercise::setup() const
{
    Setup setup = Setup::of(GameKind::Practice);
    setup.goal = goals::PlayQueue();
    setup.start = start;
    setup.level = modernWithoutGravity;
    return setup;
}

} // namespace fangkuai::exercises
