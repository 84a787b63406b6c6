fangkuai_add_library(bot NO_QT
    SOURCES AttackWeights.cpp BeamSearch.cpp ContinuousPilot.cpp DefenceWeights.cpp DigWeights.cpp Evaluation.cpp
            FramePilot.cpp FrameSearch.cpp LeagueWeights.cpp PerfectClears.cpp Planner.cpp ScoreWeights.cpp Search.cpp
            Skill.cpp SpinSlot.cpp Styles.cpp SurfaceReach.cpp Weights.cpp
    LINKS fangkuai_solver)
