fangkuai_add_library(wording
    SOURCES GameTexts.cpp Numbers.cpp PlayTexts.cpp
    LINKS fangkuai_bot fangkuai_devices fangkuai_storage)
