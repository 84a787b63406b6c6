fangkuai_add_library(storage MOC HOT
    SOURCES Archive.cpp Changes.cpp CheckedFile.cpp Disk.cpp FileLock.cpp FinishedGame.cpp History.cpp IniFile.cpp
            Journal.cpp OptionsText.cpp Paths.cpp Preferences.cpp Profiles.cpp ProgressFile.cpp ProgressStore.cpp
            ProgressText.cpp Records.cpp ReplayStore.cpp Rescue.cpp ResultText.cpp SavedGames.cpp SaveWarning.cpp
            ScoreFile.cpp SettingsFile.cpp Standings.cpp
    LINKS fangkuai_formats fangkuai_profile)
