cmake_minimum_required(VERSION 3.21)
project(fangkuai VERSION 1.1.0 DESCRIPTION "Falling-block game with classic and modern rules" LANGUAGES CXX)

option(FANGKUAI_WERROR "Treat compiler warnings as errors" OFF)
option(FANGKUAI_FUZZ "Build the libFuzzer targets" OFF)
option(FANGKUAI_TSAN "Show ThreadSanitizer how Qt hands calls from thread to thread" OFF)
option(FANGKUAI_SDL "Sound and gamepads through SDL2, if it is found" ON)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets)
find_package(Threads REQUIRED)
include(cmake/Precompiled.cmake)

# The folders stand in the order of their layers: each uses only folders that come before it.
foreach(folder IN ITEMS
        base
        game/core game/replay
        ai/moves ai/solver ai/bot ai/people ai/exercises ai/coach
        data/formats data/import data/content data/profile data/journey data/storage
        platform/sdl platform/audio platform/input platform/desktop platform/net
        play/engine play/practice play/replays play/session play/training play/sound play/achievements
        window/board window/clip window/text window/kit
        window/home window/match window/custom window/practice window/play window/viewer window/learn
        window/journey window/records window/settings window/shell
        app cli)
    add_subdirectory(src/${folder})
endforeach()

add_subdirectory(packaging)

# The source in the Windows packages has no tests.
if(BUILD_TESTING AND EXISTS ${PROJECT_SOURCE_DIR}/tests)
    enable_testing()
    add_subdirectory(tests)
endif()
