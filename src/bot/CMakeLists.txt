fangkuai_add_library(bot
    SOURCES AttackWeights.cpp Diagnosis.cpp DigWeights.cpp Evaluation.cpp Field.cpp Levels.cpp Perft.cpp Pilot.cpp
            PlacementGenerator.cpp Planner.cpp Position.cpp Review.cpp Route.cpp Search.cpp SpinSlot.cpp Turns.cpp
            Weights.cpp
    LINKS fangkuai_replay)
