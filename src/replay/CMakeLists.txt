fangkuai_add_library(replay SEARCHES
    SOURCES Digest.cpp Duet.cpp Playback.cpp Playthrough.cpp
    LINKS fangkuai_core)
