fangkuai_add_library(storage MOC
    SOURCES Archive.cpp Awards.cpp CheckedFile.cpp Disk.cpp FileGuard.cpp HighScores.cpp History.cpp IniFile.cpp
            Journal.cpp Notebook.cpp Notes.cpp OptionsText.cpp Paths.cpp Preferences.cpp ProgressFile.cpp
            ProgressText.cpp Records.cpp ReplayStore.cpp Result.cpp SaveWarning.cpp SavedGames.cpp ScoreFile.cpp
            SettingsFile.cpp Statistics.cpp Studies.cpp Worker.cpp
    LINKS fangkuai_formats fangkuai_language)
