fangkuai_add_library(bot SEARCHES
    SOURCES AttackWeights.cpp DefenceWeights.cpp DigWeights.cpp Evaluation.cpp Field.cpp FrameRoute.cpp FrameSearch.cpp
            Perft.cpp PlacementGenerator.cpp Position.cpp Route.cpp ScoreWeights.cpp Search.cpp SpinSlot.cpp
            Styles.cpp SurfaceReach.cpp Trial.cpp Weights.cpp
    LINKS fangkuai_replay)
