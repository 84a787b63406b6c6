fangkuai_add_library(text
    SOURCES AnimalFace.cpp CoachTexts.cpp GameFace.cpp GameTexts.cpp InsightTexts.cpp LearnTexts.cpp LookTexts.cpp
            MatchTexts.cpp NetworkTexts.cpp Numbers.cpp PlayTexts.cpp ResultTexts.cpp ReviewTexts.cpp
    LINKS fangkuai_input fangkuai_net fangkuai_profile)
