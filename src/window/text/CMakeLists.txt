fangkuai_add_library(text
    SOURCES AnimalFace.cpp CoachTexts.cpp GameFace.cpp GameTexts.cpp InsightTexts.cpp JourneyTexts.cpp LearnTexts.cpp
            LookTexts.cpp MatchTexts.cpp NetworkTexts.cpp Numbers.cpp PlayTexts.cpp ResultTexts.cpp ReviewTexts.cpp
            SealTexts.cpp TacticTexts.cpp
    LINKS fangkuai_input fangkuai_journey fangkuai_net fangkuai_profile)
