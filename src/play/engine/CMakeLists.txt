fangkuai_add_library(engine MOC
    SOURCES ComputerPlayer.cpp GameEngine.cpp HintFinder.cpp InputRouter.cpp Pointing.cpp ShortcutGuard.cpp
    LINKS fangkuai_bot fangkuai_coach fangkuai_desktop fangkuai_input fangkuai_people fangkuai_replay)
