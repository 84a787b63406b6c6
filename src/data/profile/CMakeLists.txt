fangkuai_add_library(profile
    SOURCES Awards.cpp HighScores.cpp MistakeRates.cpp Notes.cpp Options.cpp PositionText.cpp Reminders.cpp Result.cpp
            Rivalries.cpp Statistics.cpp Studies.cpp Trend.cpp
    LINKS fangkuai_base fangkuai_coach)
