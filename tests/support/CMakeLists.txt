fangkuai_add_library(support
    SOURCES RandomPlayer.cpp State.cpp TextGame.cpp
    LINKS fangkuai_replay)
# It has no Qt.
set_target_properties(fangkuai_support PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
target_include_directories(fangkuai_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(fangkuai_support PUBLIC FANGKUAI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

fangkuai_add_library(suite SOURCES Suite.cpp LINKS fangkuai_support Qt6::Test)

# For tests that include VirtualPad.h. It exists, and defines FANGKUAI_VIRTUAL_PAD, only with a recent SDL2.
if(TARGET fangkuai_sdl)
    find_package(SDL2 2.24 CONFIG QUIET)
    if(SDL2_FOUND)
        add_library(fangkuai_virtual_pad INTERFACE)
        target_link_libraries(fangkuai_virtual_pad INTERFACE
            fangkuai_input fangkuai_sdl $<$<NOT:$<PLATFORM_ID:Windows>>:SDL2::SDL2>)
        target_compile_definitions(fangkuai_virtual_pad INTERFACE FANGKUAI_VIRTUAL_PAD)
    endif()
endif()
