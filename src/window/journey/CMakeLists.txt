fangkuai_add_library(journey_room MOC
    SOURCES
        JourneyPage.cpp
    LINKS fangkuai_kit fangkuai_session fangkuai_training)
