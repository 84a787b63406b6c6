fangkuai_add_library(session MOC
    SOURCES HandlingPreview.cpp Hints.cpp Recorder.cpp RemotePlayer.cpp Session.cpp
    LINKS fangkuai_net fangkuai_practice fangkuai_replays)
