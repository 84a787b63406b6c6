fangkuai_add_library(wording
    SOURCES CoachTexts.cpp GameFace.cpp GameTexts.cpp InsightTexts.cpp LearnTexts.cpp LookTexts.cpp
            MatchTexts.cpp NetworkTexts.cpp Numbers.cpp PlayTexts.cpp ResultTexts.cpp
    LINKS fangkuai_devices fangkuai_net fangkuai_storage)
