fangkuai_add_library(base MOC
    SOURCES Clock.cpp Language.cpp Text.cpp Thinker.cpp Translations.cpp Worker.cpp WorkerThread.cpp
    LINKS Qt6::Core)

include(Translations.cmake)
