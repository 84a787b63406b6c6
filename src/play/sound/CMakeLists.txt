fangkuai_add_library(sound MOC
    SOURCES MusicPace.cpp SoundCues.cpp
    LINKS fangkuai_audio fangkuai_engine fangkuai_journey fangkuai_replays)
