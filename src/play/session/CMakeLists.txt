fangkuai_add_library(session MOC
    SOURCES HandlingPreview.cpp Hints.cpp PauseControl.cpp Recorder.cpp RemotePlayer.cpp Session.cpp WarmUp.cpp
    LINKS fangkuai_engine fangkuai_net fangkuai_storage)
