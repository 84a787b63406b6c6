fangkuai_add_library(profile
    SOURCES Awards.cpp CustomGameText.cpp Feats.cpp HighScores.cpp LearningProgress.cpp MistakeRates.cpp Options.cpp
            OwnOpener.cpp PlayerId.cpp PlayerProgress.cpp PositionText.cpp Reminders.cpp Result.cpp Rivalries.cpp
            Roster.cpp Seals.cpp Statistics.cpp Target.cpp Trend.cpp
    LINKS fangkuai_base fangkuai_coach fangkuai_formats)
