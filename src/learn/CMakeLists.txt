fangkuai_add_library(learn SEARCHES
    SOURCES Attempt.cpp Daily.cpp Demonstration.cpp Exercise.cpp Keys.cpp Moves.cpp Opener.cpp OpenerShape.cpp
            ProofSearch.cpp Prover.cpp ProverBounds.cpp Puzzle.cpp PuzzleDrafts.cpp Rating.cpp Stacker.cpp Standing.cpp
            SupplyMap.cpp
    LINKS fangkuai_solver)
