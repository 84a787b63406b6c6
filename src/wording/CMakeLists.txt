fangkuai_add_library(wording
    SOURCES GameFace.cpp GameTexts.cpp LearnTexts.cpp LookTexts.cpp Numbers.cpp PlayTexts.cpp ResultTexts.cpp
    LINKS fangkuai_bot fangkuai_devices fangkuai_storage)
