fangkuai_add_library(replays MOC
    SOURCES BackgroundReview.cpp ImportReview.cpp ReplayLoader.cpp ReplayPlayer.cpp ReviewRunner.cpp
    LINKS fangkuai_content fangkuai_import fangkuai_storage)
