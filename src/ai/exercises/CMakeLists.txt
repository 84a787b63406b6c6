fangkuai_add_library(exercises NO_QT
    SOURCES Attempt.cpp Daily.cpp Demonstration.cpp Difficulty.cpp Drawing.cpp Drill.cpp DrillDealer.cpp Exercise.cpp
            Opener.cpp OpenerShape.cpp ProofSearch.cpp Prover.cpp ProverBounds.cpp Puzzle.cpp PuzzleDrafts.cpp
            PuzzleTheme.cpp Rating.cpp Stacker.cpp SupplyMap.cpp Tactic.cpp TaskProgress.cpp Technique.cpp
    LINKS fangkuai_solver)
