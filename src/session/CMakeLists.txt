fangkuai_add_library(session MOC
    SOURCES Examiner.cpp HandlingTrial.cpp Hints.cpp MusicPace.cpp PageTurner.cpp PerfectClearGuide.cpp Practice.cpp
            Recorder.cpp RemotePlayer.cpp ReplayLoader.cpp ReplayPlayer.cpp Session.cpp SoundCues.cpp
    LINKS fangkuai_net fangkuai_sdl fangkuai_tutor)
