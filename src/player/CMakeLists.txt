fangkuai_add_library(player SEARCHES
    SOURCES ContinuousPilot.cpp FramePilot.cpp Levels.cpp PerfectClears.cpp Planner.cpp
    LINKS fangkuai_solver)
