fangkuai_add_library(replay
    SOURCES Digest.cpp Playback.cpp Playthrough.cpp
    LINKS fangkuai_core)
