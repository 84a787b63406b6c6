fangkuai_add_library(bot NO_QT
    SOURCES AttackWeights.cpp BeamSearch.cpp ConsoleCost.cpp ConsoleLookahead.cpp ConsoleNetwork.cpp
            ConsoleSearch.cpp ContinuousPilot.cpp DefenceWeights.cpp DigWeights.cpp Evaluation.cpp FramePilot.cpp
            FrameSearch.cpp LeagueWeights.cpp MatchNetwork.cpp MatchValue.cpp PerfectClears.cpp Planner.cpp
            ScoreWeights.cpp Search.cpp Skill.cpp SlopeStyle.cpp SpinSlot.cpp SurfaceReach.cpp TapReach.cpp Weights.cpp
    LINKS fangkuai_solver)
