fangkuai_add_library(wording
    SOURCES CoachTexts.cpp GameFace.cpp GameTexts.cpp InsightTexts.cpp LearnTexts.cpp LookTexts.cpp Numbers.cpp PlayTexts.cpp
            ResultTexts.cpp
    LINKS fangkuai_devices fangkuai_storage)
