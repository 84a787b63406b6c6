fangkuai_add_library(content
    SOURCES Course.cpp Glossary.cpp JsonObjectReader.cpp LocalizedText.cpp OpenerBook.cpp DrawnSteps.cpp
            PastedOpener.cpp
    LINKS fangkuai_coach fangkuai_formats Qt6::Core)

file(GLOB_RECURSE content CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/learn/*.json)
qt_add_resources(fangkuai_content learn PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${content})
