fangkuai_add_library(solver NO_QT
    SOURCES Gaps.cpp GapSearch.cpp Memo.cpp Pattern.cpp PerfectClear.cpp Successors.cpp Supply.cpp Tiler.cpp
    LINKS fangkuai_moves)
