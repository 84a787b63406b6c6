fangkuai_add_library(coach MOC
    SOURCES ComputerPlayer.cpp HintFinder.cpp Reviewer.cpp Thinker.cpp
    LINKS fangkuai_engine fangkuai_review)
