fangkuai_add_library(shell MOC UIC
    SOURCES Dialogs.cpp DoubleClickGuard.cpp FileOpener.cpp GameStarter.cpp MainWindow.cpp MenuBarHider.cpp
            Navigator.cpp NoticeBar.cpp OptionMenus.cpp PadInput.cpp PageStack.cpp PlayerServices.cpp QuitGuard.cpp
            Services.cpp
    LINKS fangkuai_custom_room fangkuai_home_room fangkuai_journey_room fangkuai_learn_room fangkuai_match_room
          fangkuai_play_room fangkuai_records_room fangkuai_settings_room fangkuai_sound fangkuai_viewer_room)
