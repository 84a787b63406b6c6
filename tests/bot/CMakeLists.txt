# Shared with the benchmark and the tuner.
fangkuai_add_library(bot_support
    SOURCES Beginner.cpp Blunder.cpp Person.cpp PlainSearch.cpp SelfPlay.cpp Sparring.cpp
    LINKS fangkuai_player fangkuai_support)

fangkuai_add_test(PlayerTest LINKS fangkuai_bot_support)
fangkuai_add_test(StyleTest LINKS fangkuai_bot_support)
fangkuai_add_test(FramePlayTest LINKS fangkuai_bot_support)
fangkuai_add_test(PersonTest LINKS fangkuai_bot_support fangkuai_storage)
