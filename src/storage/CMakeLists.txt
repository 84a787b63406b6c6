fangkuai_add_library(storage MOC
    SOURCES Archive.cpp Awards.cpp Changes.cpp CheckedFile.cpp Disk.cpp FileGuard.cpp HighScores.cpp History.cpp
            IniFile.cpp Journal.cpp MistakeRates.cpp Notebook.cpp Notes.cpp Options.cpp OptionsText.cpp Paths.cpp
            PositionText.cpp Preferences.cpp ProgressFile.cpp ProgressText.cpp Records.cpp Reminders.cpp
            ReplayStore.cpp Rescue.cpp Result.cpp Rivalries.cpp SaveWarning.cpp SavedGames.cpp ScoreFile.cpp
            SettingsFile.cpp Statistics.cpp Studies.cpp SummaryText.cpp Trend.cpp Worker.cpp
    LINKS fangkuai_language fangkuai_review)
