fangkuai_add_library(base HOT
    SOURCES Clock.cpp Language.cpp Text.cpp Translations.cpp Worker.cpp
    LINKS Qt6::Core)

include(Translations.cmake)
