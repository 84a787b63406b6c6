# Shared with the benchmark.
fangkuai_add_library(solver_support NO_QT
    SOURCES Carving.cpp Exhaustive.cpp
    LINKS fangkuai_bot_support fangkuai_solver fangkuai_support)

fangkuai_add_tests(solver
    TESTS PatternTest PerfectClearTest
    LINKS fangkuai_bot_support fangkuai_solver_support)
