fangkuai_add_library(solver SEARCHES
    SOURCES Gaps.cpp Line.cpp Memo.cpp Pattern.cpp PerfectClear.cpp Search.cpp Steps.cpp Supply.cpp Tiler.cpp
    LINKS fangkuai_bot)
