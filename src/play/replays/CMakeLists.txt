fangkuai_add_library(replays MOC
    SOURCES BackgroundReview.cpp ReplayLoader.cpp ReplayPlayer.cpp ReviewRunner.cpp
    LINKS fangkuai_content fangkuai_storage)
