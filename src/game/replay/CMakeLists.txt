fangkuai_add_library(replay NO_QT
    SOURCES Digest.cpp Duet.cpp Playback.cpp Playthrough.cpp
    LINKS fangkuai_core)
