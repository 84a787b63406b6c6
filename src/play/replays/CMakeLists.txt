fangkuai_add_library(replays MOC
    SOURCES Examiner.cpp ReplayLoader.cpp ReplayPlayer.cpp Reviewer.cpp
    LINKS fangkuai_content fangkuai_storage)
