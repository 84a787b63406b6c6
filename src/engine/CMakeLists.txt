fangkuai_add_library(engine MOC
    SOURCES Clock.cpp GameEngine.cpp
    LINKS fangkuai_replay Qt6::Core)
