fangkuai_add_library(session MOC
    SOURCES HandlingTrial.cpp Hints.cpp Recorder.cpp RemotePlayer.cpp Session.cpp
    LINKS fangkuai_net fangkuai_practice fangkuai_replays)
