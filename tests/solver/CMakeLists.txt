# Shared with the benchmark.
fangkuai_add_library(solver_support SEARCHES
    SOURCES Carving.cpp Exhaustive.cpp
    LINKS fangkuai_bot_support fangkuai_solver fangkuai_support)

fangkuai_add_tests(solver
    TESTS LineTest PatternTest PerfectClearTest
    LINKS fangkuai_bot_support fangkuai_solver_support)
