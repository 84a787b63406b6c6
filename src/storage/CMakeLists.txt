fangkuai_add_library(storage MOC
    SOURCES Archive.cpp Disk.cpp FileGuard.cpp HighScores.cpp History.cpp IniFile.cpp Journal.cpp Paths.cpp
            Preferences.cpp ReplayStore.cpp Result.cpp
    LINKS fangkuai_formats fangkuai_language)
