# Shared with the benchmark and the tuner.
fangkuai_add_library(bot_support
    SOURCES Beginner.cpp Blunder.cpp Person.cpp PlainSearch.cpp SelfPlay.cpp
    LINKS fangkuai_bot fangkuai_support)

fangkuai_add_test(PlayerTest LINKS fangkuai_bot_support)
fangkuai_add_test(FramePlayTest LINKS fangkuai_bot_support)
fangkuai_add_test(ReviewTest LINKS fangkuai_bot_support)
fangkuai_add_test(PersonTest LINKS fangkuai_bot_support fangkuai_storage)
