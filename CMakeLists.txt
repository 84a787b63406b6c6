cmake_minimum_required(VERSION 3.21)
project(fangkuai VERSION 1.1.0 DESCRIPTION "Falling-block game with classic and modern rules" LANGUAGES CXX)

option(FANGKUAI_WERROR "Treat compiler warnings as errors" OFF)
option(FANGKUAI_FUZZ "Build the libFuzzer targets" OFF)
option(FANGKUAI_SDL "Sound and gamepads through SDL2, if it is found" ON)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets)
find_package(Threads REQUIRED)
include(cmake/Precompiled.cmake)

foreach(folder core replay bot solver player learn formats course review engine coach net desktop sdl language
               storage devices tutor session wording view window app cli)
    add_subdirectory(src/${folder})
endforeach()

add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
