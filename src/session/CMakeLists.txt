fangkuai_add_library(session MOC
    SOURCES HandlingTrial.cpp Hints.cpp MusicPace.cpp Practice.cpp Recorder.cpp ReplayPlayer.cpp Session.cpp
            SoundCues.cpp
    LINKS fangkuai_coach fangkuai_devices fangkuai_sdl fangkuai_storage)
