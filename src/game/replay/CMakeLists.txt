fangkuai_add_library(replay NO_QT
    SOURCES Digest.cpp NetworkMatch.cpp Playhead.cpp Playthrough.cpp ReplayCursor.cpp
    LINKS fangkuai_core)
