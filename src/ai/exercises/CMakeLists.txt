fangkuai_add_library(exercises NO_QT
    SOURCES Attempt.cpp Daily.cpp Demonstration.cpp Exercise.cpp Opener.cpp OpenerShape.cpp ProofSearch.cpp Prover.cpp
            ProverBounds.cpp Puzzle.cpp PuzzleDrafts.cpp Rating.cpp Stacker.cpp SupplyMap.cpp TaskProgress.cpp
            Technique.cpp
    LINKS fangkuai_solver)
