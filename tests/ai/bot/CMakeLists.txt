# Shared with the benchmark and the tuner.
fangkuai_add_library(bot_support NO_QT
    SOURCES Beginner.cpp Blunder.cpp GoalSense.cpp Person.cpp PlainSearch.cpp SelfPlay.cpp Sparring.cpp
    LINKS fangkuai_bot fangkuai_people fangkuai_support)

fangkuai_add_tests(bot
    TESTS AnimalsTest ConsolePlayTest FramePlayTest LeaguePlayTest NetworkTest PersonTest PlayerTest StyleTest
    LINKS fangkuai_bot_support fangkuai_profile)
