# Shared with the benchmark.
fangkuai_add_library(solver_support NO_QT
    SOURCES Asking.cpp Carving.cpp EveryLine.cpp Exhaustive.cpp
    LINKS fangkuai_bot_support fangkuai_solver fangkuai_support)

fangkuai_add_tests(solver
    TESTS OddsTest PatternTest PerfectClearTest SolutionListTest
    LINKS fangkuai_bot_support fangkuai_solver_support)
