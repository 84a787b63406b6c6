foreach(room kit home match play study learn dialogs)
    add_subdirectory(${room})
endforeach()

fangkuai_add_library(window MOC UIC
    SOURCES MainWindow.cpp MenuBarHider.cpp Navigator.cpp NoticeBar.cpp PadInput.cpp QuitGuard.cpp Services.cpp
            Stakes.cpp
    LINKS fangkuai_dialogs fangkuai_home fangkuai_learn_room fangkuai_match_room fangkuai_play fangkuai_study)
