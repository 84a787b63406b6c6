fangkuai_add_library(practice MOC
    SOURCES FumenPager.cpp OddsStudy.cpp PerfectClearGuide.cpp Practice.cpp
    LINKS fangkuai_engine fangkuai_formats)
