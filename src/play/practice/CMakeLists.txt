fangkuai_add_library(practice MOC
    SOURCES PageTurner.cpp PerfectClearGuide.cpp Practice.cpp
    LINKS fangkuai_engine fangkuai_formats)
