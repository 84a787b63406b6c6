fangkuai_add_library(sdl MOC
    SOURCES Band.cpp EffectTrack.cpp Fader.cpp Gamepads.cpp Mixer.cpp MusicTrack.cpp PadFilter.cpp PadPoller.cpp
            Repertoire.cpp Sound.cpp SoundPlayer.cpp Speaker.cpp Tone.cpp TuneReader.cpp Waveform.cpp
    LINKS fangkuai_core fangkuai_desktop Qt6::Core)

file(GLOB tunes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/music/*.txt)
qt_add_resources(fangkuai_sdl music PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${tunes})

if(FANGKUAI_SDL)
    find_package(SDL2 2.0.16 CONFIG QUIET)
endif()
if(NOT FANGKUAI_SDL OR NOT SDL2_FOUND)
    message(STATUS "Building without SDL2: no sound and no gamepads")
    target_sources(fangkuai_sdl PRIVATE NoBackend.cpp)
    return()
endif()

# For those who include Sdl.h. This target exists only in a build with SDL2.
add_library(fangkuai_sdl_api INTERFACE)
target_compile_definitions(fangkuai_sdl_api INTERFACE SDL_MAIN_HANDLED)
if(WIN32)
    target_link_libraries(fangkuai_sdl_api INTERFACE $<IF:$<TARGET_EXISTS:SDL2::SDL2-static>,SDL2::SDL2-static,SDL2::SDL2>)
    target_compile_definitions(fangkuai_sdl_api INTERFACE FANGKUAI_SDL_LINKED)
else()
    # Only the headers: Sdl.cpp loads the library once it is needed.
    target_include_directories(fangkuai_sdl_api SYSTEM INTERFACE ${SDL2_INCLUDE_DIRS})
endif()

target_sources(fangkuai_sdl PRIVATE Sdl.cpp SdlAudio.cpp SdlPads.cpp)
target_link_libraries(fangkuai_sdl PRIVATE fangkuai_sdl_api)
