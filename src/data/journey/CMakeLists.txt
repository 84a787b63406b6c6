fangkuai_add_library(journey
    SOURCES Itinerary.cpp Journey.cpp Stage.cpp StageReader.cpp
    LINKS fangkuai_content fangkuai_profile)

file(GLOB places CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/journey/*.json)
qt_add_resources(fangkuai_journey places PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${places})
