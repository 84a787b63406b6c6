fangkuai_add_library(bot SEARCHES
    SOURCES AttackWeights.cpp ContinuousPilot.cpp Diagnosis.cpp DigWeights.cpp Evaluation.cpp Field.cpp FramePilot.cpp
            FrameRoute.cpp FrameSearch.cpp Levels.cpp Perft.cpp PlacementGenerator.cpp Planner.cpp Position.cpp
            Review.cpp Route.cpp Search.cpp SpinSlot.cpp Styles.cpp SurfaceReach.cpp Trial.cpp Turns.cpp Weights.cpp
    LINKS fangkuai_replay)
