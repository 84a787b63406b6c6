if(FANGKUAI_SDL)
    find_package(SDL2 2.0.16 CONFIG QUIET)
endif()
if(NOT FANGKUAI_SDL OR NOT SDL2_FOUND)
    message(STATUS "Building without SDL2: no sound and no gamepads")
    return()
endif()

# This target exists only in a build with SDL2.
fangkuai_add_library(sdl SOURCES Sdl.cpp LINKS Qt6::Core)
target_compile_definitions(fangkuai_sdl PUBLIC SDL_MAIN_HANDLED)
if(WIN32)
    target_link_libraries(fangkuai_sdl PUBLIC $<IF:$<TARGET_EXISTS:SDL2::SDL2-static>,SDL2::SDL2-static,SDL2::SDL2>)
    target_compile_definitions(fangkuai_sdl PUBLIC FANGKUAI_SDL_LINKED)
else()
    # Only the headers are needed, since Sdl.cpp loads the library on first use.
    target_include_directories(fangkuai_sdl SYSTEM PUBLIC ${SDL2_INCLUDE_DIRS})
endif()
