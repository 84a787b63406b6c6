fangkuai_add_library(achievements MOC
    SOURCES Achievements.cpp PastFeats.cpp
    LINKS fangkuai_journey fangkuai_storage)
