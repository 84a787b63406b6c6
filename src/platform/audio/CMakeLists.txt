fangkuai_add_library(audio MOC HOT
    SOURCES AudioOutput.cpp EffectTrack.cpp Fader.cpp Mixer.cpp MusicTrack.cpp Playlist.cpp Sequencer.cpp Sound.cpp
            SoundPlayer.cpp Tone.cpp TuneReader.cpp Waveform.cpp
    LINKS fangkuai_base fangkuai_core)

file(GLOB_RECURSE tunes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/music/*.txt)
qt_add_resources(fangkuai_audio music PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources OPTIONS --no-compress
    FILES ${tunes})

if(TARGET fangkuai_sdl)
    target_sources(fangkuai_audio PRIVATE SdlAudio.cpp)
    target_link_libraries(fangkuai_audio PRIVATE fangkuai_sdl)
else()
    target_sources(fangkuai_audio PRIVATE NoAudio.cpp)
endif()
