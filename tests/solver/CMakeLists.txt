# Shared with the benchmark.
fangkuai_add_library(solver_support SOURCES Carving.cpp LINKS fangkuai_solver fangkuai_support)

fangkuai_add_test(PerfectClearTest SOURCES Exhaustive.cpp LINKS fangkuai_solver_support fangkuai_bot_support)
fangkuai_add_test(PatternTest LINKS fangkuai_solver_support)
fangkuai_add_test(LineTest LINKS fangkuai_solver)
