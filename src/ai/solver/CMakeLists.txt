fangkuai_add_library(solver NO_QT
    SOURCES Cover.cpp Gaps.cpp GapSearch.cpp Memo.cpp Odds.cpp Pattern.cpp PerfectClear.cpp Question.cpp QueueTree.cpp
            SetSearch.cpp SolutionList.cpp Successors.cpp Supply.cpp Tiler.cpp TilingOrders.cpp WordMemo.cpp
    LINKS fangkuai_moves Threads::Threads)
